// Follows calls.h in the glue, and is quick to compile. Each struct carries one kind of value across the
// wire of program/wire.h.
namespace tckit_glue {

template <class T>
struct Scalar {
    typedef T Type;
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
    typedef T Type;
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
    typedef T Type;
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

// The nodes may be the user's own, with no constructor but the one from a value.
template <class Node, int children, Node* Node::*first, Node* Node::*second>
struct Nodes {
    typedef Node* Type;
    static void* make(int number) { return new Node(number); }
    static long long value(void* node) { return static_cast<Node*>(node)->val; }
    static Node*& slot(void* node, int side) {
        return static_cast<Node*>(node)->*(side == 0 ? first : second);
    }
    static void* child(void* node, int side) { return slot(node, side); }
    static void link(void* node, int side, void* other) { slot(node, side) = static_cast<Node*>(other); }
    static const tckit_node_kind* kind() {
        static const tckit_node_kind functions = {children, make, value, child, link};
        return &functions;
    }
    static Node* take() { return static_cast<Node*>(tckit_take_nodes(kind())); }
    static void give(Node* root, bool alone = false) { tckit_give_nodes(kind(), root, alone); }
};

}  // namespace tckit_glue
