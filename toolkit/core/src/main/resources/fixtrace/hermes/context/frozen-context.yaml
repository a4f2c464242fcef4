# Frozen with the views of context, since saved models depend on it. The first two are for lower-case text.
advisory: 'cve-\d|ghsa-|from fork'
# Such a message quotes other projects' release notes.
upgrade: 'dependabot|renovate'
request: '#\d'
issue: '#\d|\b[A-Z][A-Z0-9]++-\d'
# In release notes. A list item that starts with a version is none.
heading: '(?i)^(?![-*] |  )[#=*\[\s]*+(?:version |release |v|[\w.-]++ v?)?(\d++(?:\.\d++)++)\b'
# What follows one of these belongs to no release.
no-release: '(?i)[#=*\[\s]*+(?:unreleased|change ?log|history|news)[\]=*\s]*+'
