// What --legacy adds to the library, in C++98.
#pragma once

#include <utility>

// Most headers of libc++ bring in <math.h>, whose Bessel functions then take these names from a solution.
#ifdef _LIBCPP_VERSION
#include <math.h>
#define j0 own_j0
#define j1 own_j1
#define y0 own_y0
#define y1 own_y1
#endif

// Before C++11, make_pair<int, int>(a, b) took variables. Nothing can be deduced for this overload, so
// only such a call sees it.
#if __cplusplus >= 201103L
namespace std {
template <class A, class B>
pair<A, B> make_pair(const typename pair<A, B>::first_type& a, const typename pair<A, B>::second_type& b) {
    return pair<A, B>(a, b);
}
}  // namespace std
#endif
