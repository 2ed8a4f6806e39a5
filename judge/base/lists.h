// Whole-list forms of the standard algorithms. Not every C++20 library has <ranges>.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace tckit {

// What `change` makes of each item. It may be a pointer to a member.
template <typename List, typename Change>
auto mapped(const List& items, Change change) {
    std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> changed;
    changed.reserve(std::size(items));
    for (const auto& item : items) changed.push_back(std::invoke(change, item));
    return changed;
}

// These are loops, as a standard algorithm instantiates some twenty functions for each test, and a first
// `make check` waits for them all.
template <typename List, typename Test>
bool any_item(const List& items, Test passes) {
    for (const auto& item : items)
        if (std::invoke(passes, item)) return true;
    return false;
}

template <typename List, typename Test>
bool every_item(const List& items, Test passes) {
    for (const auto& item : items)
        if (!std::invoke(passes, item)) return false;
    return true;
}

template <typename List, typename Item>
bool has_item(const List& items, const Item& item) {
    for (const auto& other : items)
        if (other == item) return true;
    return false;
}

template <typename Item>
void append_all(std::vector<Item>& items, std::vector<Item> more) {
    items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace tckit
