package compiler

// Version is the compiler's version. Permalinks record it.
const Version = "0.1.0"
