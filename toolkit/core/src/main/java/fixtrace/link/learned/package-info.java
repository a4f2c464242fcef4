/** Our linker: a shortlist, named features of each issue on it, and trees that choose. */
package fixtrace.link.learned;
