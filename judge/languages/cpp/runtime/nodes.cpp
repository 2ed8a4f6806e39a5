// Lists and trees to and from the wire, with no recursion.
#include <cstdio>
#include <cstdlib>

#include "languages/cpp/runtime/runtime.h"

namespace tckit::runtime {
namespace {

constexpr long long no_node = INT64_MIN;

// A vector would share its unoptimised code with the solution's.
template <class T>
struct Pile {
    T* items = nullptr;
    std::size_t size = 0;
    std::size_t room = 0;

    void push(T item) {
        if (size == room) items = static_cast<T*>(std::realloc(items, (room = 2 * room + 64) * sizeof(T)));
        if (items == nullptr) std::abort();
        items[size++] = item;
    }
};

// The nodes of the input's first list or tree, and of any other.
const tckit_node_kind* first_kind = nullptr;
Pile<void*> first_nodes;
Pile<void*> other_nodes;

// Subtrees may be shared, so to have seen a node proves nothing. But a search that goes down for ever goes
// round in a circle, and so meets the ancestor that it last marked (Brent's method).
bool has_cycle(const tckit_node_kind& kind, void* root) {
    struct Step {
        void* node;
        void* marked;
        std::size_t depth;
    };
    static Pile<Step> steps;
    steps.size = 0;
    steps.push({root, nullptr, 1});
    while (steps.size > 0) {
        Step step = steps.items[--steps.size];
        if (step.node == step.marked) return true;
        if ((step.depth & (step.depth - 1)) == 0) step.marked = step.node;
        for (int side = 0; side < kind.children; ++side)
            if (void* child = kind.child(step.node, side)) steps.push({child, step.marked, step.depth + 1});
    }
    return false;
}

}  // namespace

void forget_nodes() {
    first_kind = nullptr;
}

extern "C" void* tckit_take_nodes(const tckit_node_kind* kind) {
    Pile<void*>& nodes = first_kind == nullptr ? first_nodes : other_nodes;
    if (first_kind == nullptr) first_kind = kind;
    nodes.size = 0;
    std::uint32_t count = 0;
    tckit_take(&count, sizeof count);
    const auto children = static_cast<std::uint32_t>(kind->children);
    for (std::uint32_t i = 0; i < count; ++i) {
        long long value = 0;
        tckit_take(&value, sizeof value);
        if (value == no_node) continue;
        void* node = kind->make(static_cast<int>(value));
        for (int side = 0; side < kind->children; ++side) kind->link(node, side, nullptr);
        if (i > 0) kind->link(nodes.items[(i - 1) / children], static_cast<int>((i - 1) % children), node);
        nodes.push(node);
    }
    return nodes.size == 0 ? nullptr : nodes.items[0];
}

extern "C" void tckit_give_nodes(const tckit_node_kind* kind, void* root, bool root_alone) {
    if (root != nullptr && !root_alone && has_cycle(*kind, root))
        end_as_unfit(kind->children == 1 ? "the resulting list has a cycle"
                                         : "the resulting tree has a cycle");
    Pile<void*>& slots = other_nodes;
    slots.size = 0;
    slots.push(root);
    std::uint32_t count = 0;
    for (std::uint32_t i = 0; i < slots.size; ++i) {
        if (slots.items[i] == nullptr) continue;
        count = i + 1;
        if (count > protocol::max_result_bytes / sizeof no_node) end_case(protocol::Ending::ResultTooLarge);
        for (int side = 0; side < kind->children && !root_alone; ++side)
            slots.push(kind->child(slots.items[i], side));
    }
    tckit_give(&count, sizeof count);
    for (std::uint32_t i = 0; i < count; ++i) {
        const long long value = slots.items[i] == nullptr ? no_node : kind->value(slots.items[i]);
        tckit_give(&value, sizeof value);
    }
}

extern "C" void* tckit_node_with(int value) {
    for (std::size_t i = 0; i < first_nodes.size; ++i)
        if (first_kind->value(first_nodes.items[i]) == value) return first_nodes.items[i];
    char text[64];
    std::snprintf(text, sizeof text, "the case has no node with the value %d", value);
    end_as_unfit(text);
}

extern "C" void tckit_tie_tail(int index) {
    if (index >= 0 && static_cast<std::size_t>(index) < first_nodes.size)
        first_kind->link(first_nodes.items[first_nodes.size - 1], 0, first_nodes.items[index]);
}

}  // namespace tckit::runtime
