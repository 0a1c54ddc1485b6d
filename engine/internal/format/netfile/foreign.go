package netfile

import "regexp"

// netica and dsc are known only so that a refusal can name them.
var (
	netica = &Format{
		Extensions: []string{".dne", ".dnet", ".neta"},
		signature:  regexp.MustCompile(`\A\s*// ~->\[DNET-|\A(?:\s|//.*\n)*bnet\s+\w+\s*\{`),
		refusal:    "this is a Netica network, which Credence does not read. Open its .dne form in GeNIe, and save it as XDSL",
	}
	dsc = &Format{
		Extensions: []string{".dsc"},
		signature:  regexp.MustCompile(`\A(?:\s|//.*\n)*belief\s+network\s+"`),
		refusal:    "this is a network in Microsoft’s DSC format, which Credence does not read. Convert it with bnlearn’s read.dsc and write.bif",
	}
)
