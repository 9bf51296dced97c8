@primes = internal constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]

define i32 @prime(i32 %n) {
  %address = getelementptr inbounds [4 x i32], [4 x i32]* @primes, i32 0, i32 %n
  %prime = load i32, i32* %address, align 4
  ret i32 %prime
}

define i32 @unused() {
  ret i32 0
}
