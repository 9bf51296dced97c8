; A scalar, a vector and an array that stays in memory, in a function that is inlined.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-unknown-shadermodel6.0-compute"

@seen = internal addrspace(3) global [2 x i32] undef, !dbg !20

define internal i32 @pick(i32 %n) !dbg !6 {
  %index = alloca i32
  %pair = alloca <2 x i32>
  %table = alloca [2 x i32]
    #dbg_declare(ptr %index, !7, !DIExpression(), !10)
    #dbg_declare(ptr %pair, !8, !DIExpression(), !10)
    #dbg_declare(ptr %table, !9, !DIExpression(), !10)
  store i32 %n, ptr %index, !dbg !10
  %both = insertelement <2 x i32> <i32 5, i32 0>, i32 %n, i32 1, !dbg !11
  store <2 x i32> %both, ptr %pair, !dbg !11
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %table, ptr align 4 %pair, i32 8, i1 false), !dbg !12
  %i = load i32, ptr %index, !dbg !12
  %p = getelementptr [2 x i32], ptr %table, i32 0, i32 %i, !dbg !12
  %picked = load i32, ptr %p, !dbg !12
  ret i32 %picked, !dbg !12
}

define void @main() "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" !dbg !13 {
  %id = call i32 @llvm.dx.thread.id(i32 0), !dbg !14
  %picked = call i32 @pick(i32 %id), !dbg !14
  %p = getelementptr [2 x i32], ptr addrspace(3) @seen, i32 0, i32 %id, !dbg !14
  store i32 %picked, ptr addrspace(3) %p, !dbg !14
  ret void, !dbg !14
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug, globals: !{!20})
!1 = !DIFile(filename: "pick.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 64, elements: !{!DISubrange(count: 2)})
!5 = !DISubroutineType(types: !{null})
!6 = distinct !DISubprogram(name: "pick", file: !1, line: 2, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocalVariable(name: "index", arg: 1, scope: !6, type: !3)
!8 = !DILocalVariable(name: "pair", scope: !6, type: !4)
!9 = !DILocalVariable(name: "table", scope: !6, type: !4)
!10 = !DILocation(line: 2, column: 1, scope: !6)
!11 = !DILocation(line: 3, column: 3, scope: !6)
!12 = !DILocation(line: 4, column: 3, scope: !6)
!13 = distinct !DISubprogram(name: "main", file: !1, line: 8, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DILocation(line: 9, column: 3, scope: !13)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "seen", scope: !0, file: !1, line: 1, type: !4, isLocal: true, isDefinition: true)
