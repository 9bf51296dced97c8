; An array of structs with unlike fields becomes an array for each field, with its initial values.
; IN: 1
; OUT: 1 9 2.5 -3 4.0
; CHECK-NOT: bitcast
%item = type { i8, i32, float, double }
@items = internal global [2 x %item] [%item { i8 1, i32 7, float 1.5, double 3.0 }, %item { i8 -3, i32 8, float 2.5, double 4.0 }]

define void @test() {
  %i = call i32 @get(i32 0)
  %count = getelementptr [2 x %item], ptr @items, i32 0, i32 %i, i32 1
  %old = load i32, ptr %count
  %new = add i32 %old, 1
  store i32 %new, ptr %count
  %p = getelementptr %item, ptr @items, i32 %i
  %whole = load %item, ptr %p
  %a = extractvalue %item %whole, 1
  call void @put(i32 1, i32 %a)
  %b = extractvalue %item %whole, 2
  call void @putf(i32 2, float %b)
  %c = extractvalue %item %whole, 0
  %c.wide = sext i8 %c to i32
  call void @put(i32 3, i32 %c.wide)
  %d = extractvalue %item %whole, 3
  %d.short = fptrunc double %d to float
  call void @putf(i32 4, float %d.short)
  ret void
}
