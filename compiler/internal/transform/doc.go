// Package transform holds the rewrites that several passes share.
//
// None of them changes a float result, or the threads that reach a wave operation, a barrier or
// a derivative together.
package transform

// maxRounds bounds the rewrites that repeat while one change allows another. Real shaders need a few.
const maxRounds = 32
