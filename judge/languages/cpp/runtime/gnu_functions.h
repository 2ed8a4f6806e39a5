// Ends the stand-in for <bits/stdc++.h>.
//
// Two private functions of GCC's library that contestants call. Some versions of libc++ have a __gcd for
// unsigned types alone, and others none.
#if defined(_LIBCPP_VERSION) && __cplusplus >= 201103L
#define __gcd __tckit_gcd
namespace std {
template <class T>
constexpr T __gcd(T a, T b) {
    return b == 0 ? a : __gcd<T>(b, static_cast<T>(a % b));
}

template <class T>
constexpr T __lg(T n) {
    return static_cast<T>(63 - __builtin_clzll(static_cast<unsigned long long>(n)));
}
}  // namespace std
#endif
