; passes: inline
define void @main() {
  call void @even()
  ret void
}

define internal void @even() {
  call void @odd()
  ret void
}

define internal void @odd() {
  call void @even()
  ret void
}
