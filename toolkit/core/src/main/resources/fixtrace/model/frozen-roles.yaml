# Frozen with the views that tell files apart. Only FileChange reads this. A better rule belongs in roles.yaml.
vendored: '(?i)(^|/)(vendor|vendored|node_modules|third.?party|3rdparty|dist|deps|godeps)/|\.min\.(js|css)$|\.map$'
manifest: |
  (^|/)(pom\.xml|ivy\.xml|package(-lock)?\.json|npm-shrinkwrap\.json|go\.(mod|sum)|vendor\.(mod|sum|conf|sh)|composer\.json
  |Cargo\.toml|Gemfile|Pipfile|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.(txt|in)|[^/]*\.(lock|gemspec|gradle|gradle\.kts)
  |pnpm-lock\.yaml|libs\.versions\.toml|gradle\.properties|Dockerfile[^/]*)\z
test: '(?i:(^|[/_.-])(i?tests?|specs?|testcases|unittests|e2e)[/_.-])|(Tests?|TestCase|IT)\.|(^|/)Test[A-Z]'
test by its data folder: 'testdata/'
documentation by its folder: '(?i)(^|/)(x?docs?|documentation|man|src/site|changes|changelogs?[^/]*|news|release.?notes)/'
source: |
  (?i)\.(java|scala|groovy|kt|kts|clj|cljs|cljc|c|h|cc|cpp|cxx|hh|hpp|hxx|inl|m|mm|cs|fs|vb|go|rs|swift|zig|nim|d|dart
  |js|jsx|mjs|cjs|ts|tsx|mts|cts|vue|svelte|coffee|py|pyx|pxd|pyi|rb|rake|php|phtml|inc|pl|pm|lua|r|jl|tcl
  |ex|exs|erl|hrl|hs|ml|mli|elm|lisp|el|scm|sh|bash|zsh|ps1|bat|sql|sol|asm|s|f|f90|pas|cu
  |html|htm|css|scss|sass|less|jsp|aspx|cshtml|erb|haml|twig)\z
documentation by its name: |
  (?i)(^|/)((?!cmakelists)[^/]*\.(md|markdown|rst|txt|adoc|rdoc|apt|pod|pot?|[1-9])
  |(readme|changes|change[^/]?log|news|history|release[^/]?notes|security|authors|thanks|todo)[^./]*(\.(xml|ya?ml))?)\z
# No path gets its role here, since each is source already.
source to FRLink: '\.(java|scala|groovy|c|h|cpp|js|py|clj|html|css)$'
