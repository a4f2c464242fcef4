# A file's role is the first word of the first rule that finds something in its path. No built-in view reads this file.
# A word in a path counts only where a convention puts it: under src/main/java or app/models, "vendor" and "test" name packages.
vendored: |
  (?i)(^|/)(vendored|_vendor|node_modules|third.?party|3rdparty|godeps)/|^(dist|deps)/|/dist/.*\.([cm]?js|css)\z|/deps/.*\.(c|h|cc|cpp)\z
  |^(?:(?!src/main/java/|app/(?:models|controllers|views)/).)*?(?<![^/])vendor/|\.min\.(js|css)\z|\.(min|[cm]?js|ts|css)\.map\z
manifest: |
  (^|/)(pom\.xml|ivy\.xml|package(-lock)?\.json|npm-shrinkwrap\.json|go\.(mod|sum)|vendor\.(mod|sum|conf|sh)|composer\.json
  |Cargo\.toml|Gemfile|Pipfile|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.(txt|in)|[^/]*\.(lock|gemspec|gradle|gradle\.kts)
  |pnpm-lock\.yaml|libs\.versions\.toml|gradle\.properties|Dockerfile[^/]*)\z
test by its folder: |
  (?i)^(?:(?!src/main/|app/(?:models|controllers|views)/).)*?(?<![^/_.-])(i?tests?|testcases|testsuite|unittests|e2e)([_.-][^/]*+)?/
  |^(?:(?!(?:src|lib|pkg|internal)/).)*?(?<![^/_])specs?_*+/(?!.*\.(go|rs)\z)|testdata/|^t/
test by its name: |
  ^(?!.*(?:src/main/java|[cC]ontrollers)/[^.]*+\.\w++\z)(?:.*/)?(?:(?i:tests?[_.-]|[^/]*[_.-](i?tests?|unittests?|e2e)\.)|Test[A-Z]|[^/]*(Tests?|TestCase|[a-z\d]IT)\.)[^/]*+\z
  |(_test\.go|[_.-](spec|test)s?\.(rb|lua|[cm]?[jt]sx?|coffee)|\.t|conftest\.py)\z
# In the project's manual, even code is documentation.
documentation by its folder: '(?i)^x?docs?/|(^|/)src/site/|/docs?/conf\.py\z'
documentation by its ending: |
  (?i)\.(md|markdown|rst|adoc|rdoc|apt|pod|pot?|[1-9])\z
  |^(?!(.*/)?(conf|config|etc|data)/)(.*/)?(?!cmakelists|robots|[^/]*(allow|block|deny|black|white).?list)[^/]*\.txt\z
auxiliary as a tool's settings: '(?i)^\.(?!htaccess|env)|^(tox\.ini|noxfile\.py|MANIFEST\.in|mkdocs\.yml)\z'
source: |
  (?i)\.(java|scala|groovy|kt|kts|clj|cljs|cljc|c|h|cc|cpp|cxx|hh|hpp|hxx|inl|m|mm|cs|fs|vb|go|rs|swift|zig|nim|d|dart
  |js|jsx|mjs|cjs|ts|tsx|mts|cts|vue|svelte|coffee|py|pyx|pxd|pyi|rb|rake|php|phtml|inc|pl|pm|lua|r|jl|tcl
  |ex|exs|erl|hrl|hs|ml|mli|elm|lisp|el|scm|sh|bash|zsh|ps1|bat|sql|sol|asm|s|f|f90|pas|cu
  |html|htm|css|scss|sass|less|jsp|aspx|cshtml|erb|haml|slim|twig|j2|jinja2?|hbs|ejs|pug|ftl|tpl|tmpl)\z
# After source, since news/views.py is none. Nor is config/security.yaml.
documentation by its name: |
  (?i)^(?!.*src/main/|(.*/)?db/)(.*/)?(x?docs?|documentation|man|changelogs?[^/]*|release.?notes)/|^documentation/|^(changes|news)/[^/]*+\z|/(changes|news)/\d
  |^(?!(.*/)?db/)(.*/)?(readme|changes|change.?log|release.?notes)[^./]*(\.(txt|xml|ya?ml))?\z
  |(^|(?-i:/(?=[A-Z]{4})))(news|history|authors|thanks|todo|security)[^./]*\z|^LICENSE(?![^/]*\.json\z)[^/]*\z
auxiliary as a picture or font: '(?i)\.(png|jpe?g|gif|ico|pdf|woff2?|ttf)\z'
