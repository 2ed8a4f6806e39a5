// Ends a lean header. g++ does keep in it the classes that it has instantiated, and the overloads that it
// has chosen, so this asks for those that most solutions need. Nothing is evaluated, which leaves no
// function waiting to be instantiated. The names are reserved ones, out of reach of the user's macros.
namespace __tckit_warm_up {

template <class _Tp>
_Tp& __some();

template <class _Tp>
using __values =
    decltype(_Tp(), _Tp(__some<_Tp>()), _Tp(std::move(__some<_Tp>())), __some<_Tp>() = __some<_Tp>(),
             __some<_Tp>() = _Tp(), __some<_Tp>() < __some<_Tp>(), std::swap(__some<_Tp>(), __some<_Tp>()));

template <class _Cp>
using __range = decltype(_Cp(), _Cp(__some<_Cp>()), __some<_Cp>() = _Cp(), *__some<_Cp>().begin(),
                         __some<_Cp>().begin() != __some<_Cp>().end());

template <class _Tp, class _Vp = std::vector<_Tp>, class _Sp = std::set<_Tp>>
using __containers =
    decltype(__values<_Tp>(), __range<_Vp>(), _Vp(1), _Vp(1, _Tp()), __some<_Vp>().push_back(_Tp()),
             std::sort(__some<_Vp>().begin(), __some<_Vp>().end()), __range<_Sp>(),
             __some<_Sp>().insert(_Tp()).second, __some<_Sp>().insert(__some<_Tp>()),
             __some<_Sp>().count(_Tp()), 0);

template <class _Kp, class _Mp = std::map<_Kp, int>>
using __maps = decltype(__range<_Mp>(), __some<_Mp>()[_Kp()], __some<_Mp>().count(_Kp()), 0);

using __pair = std::pair<int, int>;
using __triple = std::tuple<int, int, int>;

using __all = decltype(__containers<int>(), __containers<long long>(), __containers<std::string>(),
                       __containers<std::vector<int>>(), __containers<__pair>(), __containers<__triple>(),
                       __maps<int>(), __maps<std::string>(), __maps<__pair>(), std::queue<int>(),
                       std::queue<__pair>(), __pair{1, 1}, __pair{__some<int>(), __some<int>()},
                       std::make_pair(__some<int>(), __some<int>()), __triple{1, 1, 1},
                       __triple{__some<int>(), __some<int>(), __some<int>()},
                       std::make_tuple(__some<int>(), __some<int>(), __some<int>()), std::get<0>(__triple()),
                       0);

// Each class makes the header slower to load. These pay only in code for LeetCode, which gets a newer
// standard.
#if __cplusplus >= 202002L
using __newer =
    decltype(__maps<int, std::unordered_map<int, int>>(),
             __maps<std::string, std::unordered_map<std::string, int>>(), __range<std::unordered_set<int>>(),
             std::priority_queue<int>(), std::stack<int>(), 0);
#endif

}  // namespace __tckit_warm_up
