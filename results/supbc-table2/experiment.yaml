title: 'SupBCFinder, Table II: the six projects'
about: |
  Counted in clones at the paper's head commits. The paper took pull requests from GitHub's API; we recover them from merge commits, which misses squashed and rebased ones, and match keywords in the merge and commit messages, since a clone has no request bodies. That also changes which commits count as bug fixes outside the training requests. The paper's column of all requests, open ones included, needs the API.
show:
- {table: Commits, where: commits|bug-fixes|pairs|supplementary}
- {table: 'Pull requests: merged, and bug-fixing by size', where: merged|size-2|size-3|size-4}
paper:
  wordpress-android: {commits: '18844', bug-fixes: '1677', merged: '2110', size-2: '323', size-3: '182', size-4: '81', pairs: '100',
    supplementary: '19'}
  atom: {commits: '31728', bug-fixes: '2018', merged: '2514', size-2: '157', size-3: '83', size-4: '59', pairs: '100', supplementary: '22'}
  moby: {commits: '32521', bug-fixes: '3926', merged: '13742', size-2: '572', size-3: '161', size-4: '52', pairs: '100', supplementary: '28'}
  opencv: {commits: '21197', bug-fixes: '4621', merged: '4821', size-2: '261', size-3: '100', size-4: '40', pairs: '100',
    supplementary: '17'}
  kubernetes: {commits: '48920', bug-fixes: '4673', merged: '22358', size-2: '761', size-3: '255', size-4: '114', pairs: '100',
    supplementary: '16'}
  swift: {commits: '54221', bug-fixes: '11378', merged: '9118', size-2: '464', size-3: '210', size-4: '91', pairs: '100',
    supplementary: '17'}
expect:
  wordpress-android:
    commits: ['18844', '18844']
    bug-fixes: ['2322', '2322']
    merged: ['2042', '2042']
    size-2: ['220', '220']
    size-3: ['119', '119']
    size-4: ['65', '65']
  atom:
    commits: ['31728', '31728']
    bug-fixes: ['2325', '2325']
    merged: ['2312', '2312']
    size-2: ['114', '114']
    size-3: ['71', '71']
    size-4: ['67', '67']
  moby:
    commits: ['32521', '32521']
    bug-fixes: ['4659', '4659']
    merged: ['13201', '13201']
    size-2: ['512', '512']
    size-3: ['186', '186']
    size-4: ['71', '71']
  opencv:
    commits: ['21197', '21197']
    bug-fixes: ['5209', '5209']
    merged: ['4746', '4746']
    size-2: ['328', '328']
    size-3: ['151', '151']
    size-4: ['86', '86']
  kubernetes:
    commits: ['48919', '48919']
    bug-fixes: ['5124', '5124']
    merged: ['20892', '20892']
    size-2: ['798', '798']
    size-3: ['304', '304']
    size-4: ['158', '158']
  swift:
    commits: ['54220', '54220']
    bug-fixes: ['11925', '11925']
    merged: ['7209', '7209']
    size-2: ['425', '425']
    size-3: ['216', '216']
    size-4: ['115', '115']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- claim: Each project has more than 1,600 bug-fix commits.
  if: [wordpress-android bug-fixes > 1600, atom bug-fixes > 1600, moby bug-fixes > 1600, opencv bug-fixes > 1600, kubernetes
      bug-fixes > 1600, swift bug-fixes > 1600]
- {claim: 19.8% of bug-fix commits have a supplementary fix as their direct child., remark: The paper's sample and labels
    were never published.}
tasks:
- task: describe
  dataset: {use: supplements, pairs: ''}
