// Follows values.h in the glue of a program that has nodes. It turns the tables of problem/nodes.h into
// objects and back, by their fields alone. The classes may be the user's own.
namespace tckit_glue {

template <class Node, int table, auto... fields>
struct Nodes {
    static Node* at(int row) { return static_cast<Node*>(tckit_node_at(table, row)); }
    static Node* take() { return at(Scalar<int>::take()); }
    static void give(const Node* node) { Scalar<int>::give(cell_of(node)); }
    static void take_table() { tckit_take_table(table, sizeof...(fields), make, fill); }
    static void give_table() { tckit_give_table(table, read); }

    static void* make() {
        if constexpr (::std::is_default_constructible_v<Node>) {
            return new Node();
        } else {
            return new Node(0);
        }
    }

    static void fill(void* node, const int* cells, const int* lists) {
        (set(static_cast<Node*>(node)->*fields, *cells++, lists), ...);
    }

    static void read(const void* node) {
        (tckit_put_cell(cell_of(static_cast<const Node*>(node)->*fields)), ...);
    }

    template <class T>
    static void set(T& field, int cell, const int* lists) {
        if constexpr (::std::is_pointer_v<T>) {
            field = at(cell);
        } else if constexpr (::std::is_arithmetic_v<T>) {
            field = static_cast<T>(cell);
        } else if constexpr (::std::is_same_v<T, Node>) {
            field = static_cast<Node&&>(*at(cell));
        } else {
            field.resize(static_cast<unsigned>(lists[cell]));
            for (auto& item : field) set(item, lists[++cell], lists);
        }
    }

    template <class T>
    static int cell_of(const T& field) {
        if constexpr (::std::is_pointer_v<T>) {
            return tckit_row_of(table, field);
        } else if constexpr (::std::is_arithmetic_v<T>) {
            return static_cast<int>(field);
        } else if constexpr (::std::is_same_v<T, Node>) {
            return tckit_row_of(table, &field);
        } else {
            const int place = tckit_put_item(static_cast<int>(field.size()));
            for (const auto& item : field) tckit_put_item(cell_of(item));
            return place;
        }
    }
};

// For a class that is passed by value or by reference.
template <class Node, class Table>
struct Object {
    static Node& take() { return *Table::take(); }
    static void give(const Node& node) { Table::give(&node); }
};

}  // namespace tckit_glue
