; Debug records outlive a global, a pointer and a handle that they are about.
target triple = "dxil-pc-shadermodel6.0-compute"

@scratch = internal global float 1.0

define void @main() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" !dbg !4 {
  %out = call target("dx.TypedBuffer", float, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
    #dbg_value(target("dx.TypedBuffer", float, 1, 0, 0) %out, !6, !DIExpression(), !8)
  %cell = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", float, 1, 0, 0) %out, i32 3)
    #dbg_value(ptr %cell, !6, !DIExpression(), !8)
    #dbg_value(ptr @scratch, !6, !DIExpression(), !8)
    #dbg_value(!DIArgList(ptr @scratch, i32 4), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !8)
  store float 2.5, ptr %cell, !dbg !8
  ret void
}

!llvm.module.flags = !{!1}
!llvm.dbg.cu = !{!2}

!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !3, emissionKind: FullDebug)
!3 = !DIFile(filename: "cell.hlsl", directory: "shaders")
!4 = distinct !DISubprogram(name: "main", file: !3, line: 3, type: !5, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DISubroutineType(types: !{null})
!6 = !DILocalVariable(name: "where", scope: !4, file: !3, line: 4, type: !7)
!7 = !DIBasicType(name: "uint", size: 32, encoding: DW_ATE_unsigned)
!8 = !DILocation(line: 4, column: 3, scope: !4)
