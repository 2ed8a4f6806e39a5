// Questions about all the items of a container. Not every library that we build with has std::ranges.
#pragma once

#include <algorithm>
#include <iterator>

namespace tckit::rules {

template <class Items, class Test>
bool any_of(const Items& items, const Test& test) {
    return std::any_of(std::begin(items), std::end(items), test);
}

template <class Items, class Test>
bool all_of(const Items& items, const Test& test) {
    return std::all_of(std::begin(items), std::end(items), test);
}

template <class Items, class Item>
bool has_item(const Items& items, const Item& item) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

}  // namespace tckit::rules
