// What --legacy adds to the library, in C++98.
#pragma once

#include <utility>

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
