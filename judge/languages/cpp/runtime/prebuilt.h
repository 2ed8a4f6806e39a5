// Follows warm_up.h. These are the parts of libstdc++'s sort, vector, set, map and deque that -O2 leaves as
// functions of their own, for the commonest types. They are compiled once, with the solution's flags, and a
// lean header declares them extern. Where a library has other internals, this does not compile and is left
// out.
#ifndef __tckit_extern
#define __tckit_extern
#endif

#define __tckit_vector(_Tp)                                                                           \
    __tckit_extern template void __introsort_loop(vector<_Tp>::iterator, vector<_Tp>::iterator, long, \
                                                  __gnu_cxx::__ops::_Iter_less_iter);                 \
    __tckit_extern template void __final_insertion_sort(vector<_Tp>::iterator, vector<_Tp>::iterator, \
                                                        __gnu_cxx::__ops::_Iter_less_iter);           \
    __tckit_extern template void vector<_Tp>::_M_realloc_insert(iterator, _Tp&&);                     \
    __tckit_extern template void vector<_Tp>::_M_realloc_insert(iterator, const _Tp&);

#define __tckit_tree(...)                                                                                    \
    __tckit_extern template void __VA_ARGS__::_M_erase(_Link_type);                                          \
    __tckit_extern template auto __VA_ARGS__::find(const key_type&)->iterator;                               \
    __tckit_extern template auto __VA_ARGS__::find(const key_type&) const->const_iterator;                   \
    __tckit_extern template auto __VA_ARGS__::_M_get_insert_unique_pos(const key_type&)                      \
        ->pair<_Base_ptr, _Base_ptr>;                                                                        \
    __tckit_extern template auto __VA_ARGS__::_M_get_insert_hint_unique_pos(const_iterator, const key_type&) \
        ->pair<_Base_ptr, _Base_ptr>;

#define __tckit_key(_Tp)                                                                                     \
    __tckit_vector(_Tp) __tckit_tree(_Rb_tree<_Tp, _Tp, _Identity<_Tp>, less<_Tp>>)                          \
        __tckit_tree(_Rb_tree<_Tp, pair<const _Tp, int>, _Select1st<pair<const _Tp, int>>, less<_Tp>>)       \
            __tckit_extern template auto                                                                     \
            _Rb_tree<_Tp, _Tp, _Identity<_Tp>, less<_Tp>>::_M_insert_unique(_Tp&&)                           \
                ->pair<iterator, bool>;                                                                      \
    __tckit_extern template auto _Rb_tree<_Tp, _Tp, _Identity<_Tp>, less<_Tp>>::_M_insert_unique(const _Tp&) \
        ->pair<iterator, bool>;

#define __tckit_deque(_Tp)                                                                    \
    __tckit_extern template void _Deque_base<_Tp, allocator<_Tp>>::_M_initialize_map(size_t); \
    __tckit_extern template void deque<_Tp>::_M_reallocate_map(size_t, bool);

// clang-format off
namespace std {
__tckit_key(int) __tckit_key(long long) __tckit_key(string) __tckit_key(__tckit_warm_up::__pair)
__tckit_vector(double) __tckit_vector(vector<int>) __tckit_vector(__tckit_warm_up::__triple)
__tckit_deque(int) __tckit_deque(__tckit_warm_up::__pair)
}
// clang-format on
