title: 'SupBCFinder, Table III: features by Fisher score'
about: Scored on the pairs of bug-fixing pull requests of two commits, as in the paper. No other labels are used.
show:
- {table: Rank, where: rank, across: project}
- {table: Fisher score, where: fisher, across: project}
- {table: Projects in which the feature is among the top four, where: projects-in-top, across: system}
paper:
  rank:
    wordpress-android: {C1: '1', C2: '2', T1: '3', C5: '4', C6: '5', C3: '6', C4: '7', D1: '8'}
    atom: {C1: '1', T1: '2', C2: '3', C5: '4', C6: '5', C3: '6', C4: '7', D1: '8'}
    moby: {T1: '1', C1: '2', C2: '3', C5: '4', C6: '5', C3: '6', C4: '7', D1: '8'}
    opencv: {C1: '1', C2: '2', T1: '3', C5: '4', C3: '5', C6: '6', C4: '7', D1: '8'}
    kubernetes: {T1: '1', C1: '2', C5: '3', C2: '4', C6: '5', D1: '6', C3: '7', C4: '8'}
    swift: {T1: '1', C1: '2', C2: '3', C5: '4', C3: '5', C6: '6', D1: '7', C4: '8'}
expect:
  projects-in-top:
    T1: ['6', '6']
    D1: ['0', '0']
    C1: ['6', '6']
    C2: ['6', '6']
    C3: ['1', '1']
    C4: ['0', '0']
    C5: ['5', '5']
    C6: ['0', '0']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- claim: C1 is among the two best features in every project.
  if: [wordpress-android C1 rank <= 2, atom C1 rank <= 2, moby C1 rank <= 2, opencv C1 rank <= 2, kubernetes C1 rank <= 2,
    swift C1 rank <= 2]
- claim: T1, C2 and C5 are always in the better half.
  if: [T1 projects-in-top >= 6, C2 projects-in-top >= 6, C5 projects-in-top >= 6]
- {claim: 'The time between commits, D1, is never among the best.', if: D1 projects-in-top < 1}
tasks:
- task: rank-features
  dataset: {use: requests, size: '2'}
  system: sup-2
  top: '4'
