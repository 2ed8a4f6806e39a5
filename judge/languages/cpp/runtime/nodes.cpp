// Which object is which row of a table, for nodes.h.
#include <cstdlib>
#include <cstring>

#include "languages/cpp/runtime/runtime.h"

namespace tckit::runtime {
namespace {

// A vector would share its unoptimised code with the solution's.
template <class T>
struct Pile {
    T* items = nullptr;
    std::uint32_t size = 0;
    std::uint32_t room = 0;

    void resize(std::uint32_t count) {
        if (count > room) items = static_cast<T*>(std::realloc(items, (room = 2 * count) * sizeof(T)));
        if (count > 0 && items == nullptr) std::abort();
        size = count;
    }

    void push(T item) {
        if (++size > room) resize(size);
        items[size - 1] = item;
    }
};

struct Table {
    Pile<void*> sent;
    Pile<const void*> met;  // in an answer
    Pile<int> slots;        // a hash table of the rows of `met`; its size is a power of two

    // Nodes that were made in turn lie close together, and so do their slots.
    int& slot_of(const void* node) const {
        const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(node) >> 4;
        std::uintptr_t at = address + (address >> 8) * 0x9E3779B1;
        for (std::uintptr_t step = 1;; at += step++) {
            int& row = slots.items[at & (slots.size - 1)];
            if (row < 0 || met.items[row] == node) return row;
        }
    }

    void make_slots(std::uint32_t count) {
        slots.resize(count);
        std::memset(slots.items, -1, count * sizeof(int));
        for (std::uint32_t row = 0; row < met.size; ++row) slot_of(met.items[row]) = static_cast<int>(row);
    }
};

constexpr int max_tables = 8;
constexpr std::uint32_t fewest_slots = 64;
Table tables[max_tables];
Pile<int> cells, lists;

void take_ints(Pile<int>& ints) {
    std::uint32_t count = 0;
    tckit_take(&count, sizeof count);
    ints.resize(count);
    tckit_take(ints.items, count * sizeof(int));
}

void give_ints(const Pile<int>& ints) {
    tckit_give(&ints.size, sizeof ints.size);
    tckit_give(ints.items, ints.size * sizeof(int));
}

}  // namespace

// The last row is filled first, so a node that holds others by value gets them whole.
extern "C" void tckit_take_table(int table, unsigned width, void* (*make)(),
                                 void (*fill)(void*, const int*, const int*)) {
    Pile<void*>& sent = tables[table].sent;
    take_ints(cells);
    take_ints(lists);
    sent.resize(cells.size / width);
    for (std::uint32_t row = 0; row < sent.size; ++row) sent.items[row] = make();
    for (std::size_t row = sent.size; row-- > 0;)
        fill(sent.items[row], cells.items + row * width, lists.items);
    tables[table].make_slots(fewest_slots);
}

extern "C" void* tckit_node_at(int table, int row) {
    return row < 0 ? nullptr : tables[table].sent.items[row];
}

extern "C" int tckit_row_of(int number, const void* node) {
    Table& table = tables[number];
    if (node == nullptr) return -1;
    if (2 * table.met.size >= table.slots.size) table.make_slots(2 * table.slots.size);
    int& row = table.slot_of(node);
    if (row < 0) {
        row = static_cast<int>(table.met.size);
        table.met.push(node);
    }
    return row;
}

extern "C" void tckit_put_cell(int cell) {
    cells.push(cell);
}

extern "C" int tckit_put_item(int item) {
    lists.push(item);
    return static_cast<int>(lists.size) - 1;
}

// A node that was sent and is not met again may have been deleted, so it is only looked up.
extern "C" void tckit_give_table(int number, void (*read)(const void*)) {
    Table& table = tables[number];
    cells.size = lists.size = 0;
    for (std::uint32_t row = 0; row < table.met.size; ++row) read(table.met.items[row]);
    give_ints(cells);
    give_ints(lists);
    cells.size = 0;
    for (std::uint32_t row = 0; row < table.sent.size; ++row)
        cells.push(table.slot_of(table.sent.items[row]));
    give_ints(cells);
    table.met.size = 0;
    table.make_slots(fewest_slots);
}

}  // namespace tckit::runtime
