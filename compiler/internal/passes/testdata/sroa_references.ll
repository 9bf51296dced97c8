; passes: sroa
; Handles and pointers never stay in memory.
target datalayout = "e-p:32:32-i64:64"

; Only the row that is indexed takes part in the choice.
define target("dx.RawBuffer", i32, 1, 0) @indexed([2 x [2 x target("dx.RawBuffer", i32, 1, 0)]] %all, i32 %i) {
  %a = alloca [2 x [2 x target("dx.RawBuffer", i32, 1, 0)]]
  store [2 x [2 x target("dx.RawBuffer", i32, 1, 0)]] %all, ptr %a
  %p = getelementptr [2 x [2 x target("dx.RawBuffer", i32, 1, 0)]], ptr %a, i32 0, i32 1, i32 %i
  %h = load target("dx.RawBuffer", i32, 1, 0), ptr %p
  ret target("dx.RawBuffer", i32, 1, 0) %h
}

define ptr @chosen(i1 %c, ptr %x, ptr %y, ptr %z) {
  %a = alloca ptr
  %b = alloca ptr
  store ptr %x, ptr %a
  store ptr %y, ptr %b
  %p = select i1 %c, ptr %a, ptr %b
  store ptr %z, ptr %p
  %r = load ptr, ptr %b
  ret ptr %r
}
