// Follows calls.h in the glue, and is quick to compile. Each struct carries one kind of value across the
// wire of problem/wire.h.
namespace tckit_glue {

template <class T>
struct Scalar {
    static T take() {
        T value;
        tckit_take(&value, sizeof value);
        return value;
    }
    static void give(T value) { tckit_give(&value, sizeof value); }
};

inline unsigned long take_size() {
    return Scalar<unsigned>::take();
}

inline void give_size(unsigned long size) {
    Scalar<unsigned>::give(static_cast<unsigned>(size));
}

// A string, or a vector of numbers or chars.
template <class T>
struct Block {
    static T take() {
        T value(take_size(), typename T::value_type());
        if (!value.empty()) tckit_take(&value[0], value.size() * sizeof value[0]);
        return value;
    }
    static void give(const T& value) {
        give_size(value.size());
        tckit_give(value.data(), value.size() * sizeof value[0]);
    }
};

// Any other vector.
template <class T, class Item>
struct Items {
    static T take() {
        T value(take_size());
        for (unsigned long i = 0; i < value.size(); ++i) value[i] = Item::take();
        return value;
    }
    static void give(const T& value) {
        give_size(value.size());
        for (unsigned long i = 0; i < value.size(); ++i) Item::give(value[i]);
    }
};

// Each is filled where it lies: assigning a string would add a tenth to a short compile.
template <class T, class Item>
struct Strings : Items<T, Item> {
    static T take() {
        T value(take_size());
        for (unsigned long i = 0; i < value.size(); ++i) {
            value[i].resize(take_size());
            tckit_take(&value[i][0], value[i].size());
        }
        return value;
    }
};

}  // namespace tckit_glue
