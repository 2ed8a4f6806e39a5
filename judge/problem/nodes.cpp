#include "problem/nodes.h"
#include "base/lists.h"

#include <algorithm>

namespace tckit {

NodeRow NodeTable::add(std::int64_t value) {
    const NodeRow row = rows();
    cells.push_back(static_cast<std::int32_t>(value));
    for (const NodeField& field : of->fields.subspan(1))
        cells.push_back(field.holds == NodeField::Holds::Link ? no_row : 0);
    return row;
}

std::span<const std::int32_t> NodeTable::list(NodeRow row, std::size_t field) const {
    const std::int32_t* count = lists.data() + at(row, field);
    return {count + 1, static_cast<std::size_t>(*count)};
}

void NodeTable::set_list(NodeRow row, std::size_t field, std::span<const std::int32_t> items) {
    at(row, field) = static_cast<std::int32_t>(lists.size());
    lists.push_back(static_cast<std::int32_t>(items.size()));
    lists.insert(lists.end(), items.begin(), items.end());
}

std::span<const NodeRow> NodeTable::links(NodeRow row, std::size_t field) const {
    return of->fields[field].is_list() ? list(row, field) : std::span(&cells[cell_of(row, field)], 1);
}

bool NodeTable::is_sound() const {
    const NodeRow count = rows();
    const auto is_row = [count](NodeRow row) { return row >= no_row && row < count; };
    const auto is_list = [&](std::size_t place) {
        return place < lists.size() && static_cast<std::size_t>(lists[place]) < lists.size() - place;
    };
    for (std::size_t field = 0; field < of->fields.size(); ++field) {
        const NodeField& column = of->fields[field];
        for (NodeRow row = 0; row < count && (column.is_list() || column.has_links()); ++row) {
            if (column.is_list() && !is_list(static_cast<std::size_t>(at(row, field)))) return false;
            if (!column.has_links()) continue;
            for (const NodeRow link : links(row, field))
                if (!is_row(link)) return false;
        }
    }
    return cells.size() % of->fields.size() == 0 && every_item(sent, is_row);
}

NodeRow link_nodes(const Value& value, NodeTable& table) {
    return form_of(value.type().scalar).link(value.integers(), table);
}

Value written_nodes(Scalar scalar, const NodeTable& table, NodeRow root) {
    Value value({scalar});
    if (root != no_row) form_of(scalar).write(table, root, value.integers());
    while (value.size() > 0 && value.integers().back() == no_node) value.integers().pop_back();
    return value;
}

Value rewritten(const Value& value) {
    NodeTable table = {&form_of(value.type().scalar).nodes};
    return written_nodes(value.type().scalar, table, link_nodes(value, table));
}

}  // namespace tckit
