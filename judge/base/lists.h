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

template <typename List, typename Test>
bool any_item(const List& items, Test passes) {
    return std::any_of(std::begin(items), std::end(items), std::ref(passes));
}

template <typename List, typename Test>
bool every_item(const List& items, Test passes) {
    return std::all_of(std::begin(items), std::end(items), std::ref(passes));
}

template <typename List, typename Item>
bool has_item(const List& items, const Item& item) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <typename Item>
void append_all(std::vector<Item>& items, std::vector<Item> more) {
    items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace tckit
