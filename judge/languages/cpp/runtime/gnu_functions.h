// Ends the stand-in for <bits/stdc++.h>, or follows the includes of other code that needs it.
//
// Two private functions of GCC's library that contestants call. Some versions of libc++ have a __gcd for
// unsigned types alone, and others none. The names are reserved ones, out of reach of the user's macros.
#if defined(_LIBCPP_VERSION) && __cplusplus >= 201103L && !defined(__gcd)
#define __gcd __gcd_as_in_gcc
namespace std {
template <class _Tp>
constexpr _Tp __gcd(_Tp __a, _Tp __b) {
    return __b == 0 ? __a : __gcd<_Tp>(__b, static_cast<_Tp>(__a % __b));
}

template <class _Tp>
constexpr _Tp __lg(_Tp __n) {
    return static_cast<_Tp>(63 - __builtin_clzll(static_cast<unsigned long long>(__n)));
}
}  // namespace std
#endif
