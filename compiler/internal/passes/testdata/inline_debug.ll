; passes: inline sroa
; Locations get a chain of callers, and a declared struct becomes a value for each field.
target datalayout = "e-p:32:32-i64:64"

define internal i32 @second(i32 %x) !dbg !4 {
  %s = alloca { i32, i32 }
    #dbg_declare(ptr %s, !6, !DIExpression(), !7)
  %p = getelementptr i8, ptr %s, i32 4
  store i32 %x, ptr %p, !dbg !7
  %y = load i32, ptr %p, !dbg !7
  %z = mul i32 %y, %y, !dbg !7
  ret i32 %z, !dbg !7
}

define i32 @outer(i32 %x) !dbg !5 {
  %y = call i32 @second(i32 %x), !dbg !8
  ret i32 %y, !dbg !8
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "second", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "outer", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocalVariable(name: "s", scope: !4)
!7 = !DILocation(line: 2, scope: !4)
!8 = !DILocation(line: 9, scope: !5)
