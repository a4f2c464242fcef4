# A file's role is the first word of the first rule that finds something in its path. No built-in view reads this file.
vendored: '(?i)(^|/)(vendor|vendored|node_modules|third.?party|3rdparty|dist|deps|godeps)/|\.min\.(js|css)$|\.map$'
manifest: |
  (^|/)(pom\.xml|ivy\.xml|package(-lock)?\.json|npm-shrinkwrap\.json|go\.(mod|sum)|vendor\.(mod|sum|conf|sh)|composer\.json
  |Cargo\.toml|Gemfile|Pipfile|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.(txt|in)|[^/]*\.(lock|gemspec|gradle|gradle\.kts)
  |pnpm-lock\.yaml|libs\.versions\.toml|gradle\.properties|Dockerfile[^/]*)\z
test: |
  (?i:(^|[/_.-])(i?tests?|specs?|testcases|unittests|e2e)[/_.-])|(Tests?|TestCase|IT)\.|(^|/)Test[A-Z]
  |testdata/|^t/|\.t\z|conftest\.py\z
# In a manual, even code is documentation.
documentation by its folder: '(?i)(^|/)(x?docs?|documentation|src/site)/'
documentation by its ending: '(?i)(^|/)(?!cmakelists)[^/]*\.(md|markdown|rst|txt|adoc|rdoc|apt|pod|pot?|[1-9])\z'
auxiliary as a tool's settings: '(?i)^\.(?!htaccess|env)|^(tox\.ini|noxfile\.py|MANIFEST\.in|mkdocs\.yml)\z'
source: |
  (?i)\.(java|scala|groovy|kt|kts|clj|cljs|cljc|c|h|cc|cpp|cxx|hh|hpp|hxx|inl|m|mm|cs|fs|vb|go|rs|swift|zig|nim|d|dart
  |js|jsx|mjs|cjs|ts|tsx|mts|cts|vue|svelte|coffee|py|pyx|pxd|pyi|rb|rake|php|phtml|inc|pl|pm|lua|r|jl|tcl
  |ex|exs|erl|hrl|hs|ml|mli|elm|lisp|el|scm|sh|bash|zsh|ps1|bat|sql|sol|asm|s|f|f90|pas|cu
  |html|htm|css|scss|sass|less|jsp|aspx|cshtml|erb|haml|twig)\z
# After source, since news/views.py is none. Nor is config/security.yaml.
documentation by its name: |
  (?i)(^|/)((man|changes|changelogs?[^/]*|news|release.?notes)/|security[^./]*\z
  |(readme|changes|change.?log|news|history|release.?notes|authors|thanks|todo)[^./]*(\.(xml|ya?ml))?\z)|^LICENSE(?![^/]*\.json\z)[^/]*\z
auxiliary as a picture or font: '(?i)\.(png|jpe?g|gif|ico|pdf|woff2?|ttf)\z'
