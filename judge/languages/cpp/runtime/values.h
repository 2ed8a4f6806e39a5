// Pasted after the user's code, so it is C++98, includes nothing and is quick to compile. Only plain
// bytes cross to the harness, which therefore works whatever the solution did to std::vector.
// program/wire.h has the encoding.
extern "C" void tckit_take(void*, unsigned long);
extern "C" void tckit_give(const void*, unsigned long);
extern "C" void tckit_returned();

namespace tckit_glue {

template <class T>
struct Scalar {
    typedef T Type;
    static void take(T& value) { tckit_take(&value, sizeof value); }
    static void give(const T& value) { tckit_give(&value, sizeof value); }
    static T& make() {
        T& value = *new T;
        take(value);
        return value;
    }
};

inline unsigned long take_size() {
    unsigned size = 0;
    Scalar<unsigned>::take(size);
    return size;
}

inline void give_size(unsigned long size) {
    Scalar<unsigned>::give(static_cast<unsigned>(size));
}

// A string, or a vector of numbers.
template <class T>
struct Block {
    typedef T Type;
    static void take(T& value) {
        value.resize(take_size());
        tckit_take(&value[0], value.size());
    }
    static void give(const T& value) {
        give_size(value.size());
        tckit_give(value.data(), value.size() * sizeof value[0]);
    }
    static T& make() {
        T& value = *new T(take_size(), typename T::value_type());
        if (!value.empty()) tckit_take(&value[0], value.size() * sizeof value[0]);
        return value;
    }
};

// A vector of strings.
template <class T>
struct Blocks {
    typedef T Type;
    typedef Block<typename T::value_type> Item;
    static void give(const T& value) {
        give_size(value.size());
        for (unsigned long i = 0; i < value.size(); ++i) Item::give(value[i]);
    }
    static T& make() {
        T& value = *new T(take_size());
        for (unsigned long i = 0; i < value.size(); ++i) Item::take(value[i]);
        return value;
    }
};

}  // namespace tckit_glue
