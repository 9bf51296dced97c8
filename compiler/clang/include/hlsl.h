// HLSL's types and intrinsic functions, for a Clang that is packaged without its own hlsl.h.
//
// An intrinsic is a template that takes its arguments as they are, and converts them by the rules in shapes.h.
// A set of overloads would leave that to Clang, which cuts a vector or a matrix to a scalar where no overload fits.
#pragma once

// Each of these builds on those before it.
#include "dxplay/types.h"
#include "dxplay/shapes.h"
#include "dxplay/math.h"
#include "dxplay/geometry.h"
#include "dxplay/bits.h"
#include "dxplay/atomics.h"
#include "dxplay/pixels.h"
#include "dxplay/waves.h"
