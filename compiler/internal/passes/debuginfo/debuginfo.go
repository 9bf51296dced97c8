// Package debuginfo is the pass dxil-debug-info. It rewrites debug info in LLVM 3.7's form, or strips it.
//
//	#dbg_value(float %x, !10, !DIExpression(), !12)
//
// becomes
//
//	call void @llvm.dbg.value(metadata float %x, i64 0, metadata !10, metadata !11), !dbg !12
//
// Debuggers read a container's debug info with LLVM 3.7's reader. That has calls in place of debug records, other
// fields in most nodes, and links that point the other way: a subprogram names its function. The work is in
// internal/debuginfo, beside the code that keeps the records right while other passes run.
package debuginfo

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// Run gives debug info LLVM 3.7's form, or strips it if the user chose so.
func Run(u *unit.Unit) {
	if u.Options.IsOn("strip-debug") {
		debuginfo.Strip(u.Module)
	} else {
		debuginfo.Lower(u.Module)
	}
}
