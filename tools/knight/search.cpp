#include "knight/search.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <tuple>

namespace knight {
namespace {

constexpr Square knight_jumps[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

// Depth-first search that tries the cell with the fewest exits first (Warnsdorff's rule), and backs
// up as soon as the path has no place left to end, or two places where it must.
class Search {
public:
    Search(Size size, Square start, const std::function<bool(Square)>& may_end) : size_(size) {
        // Each jump changes colour, which settles the colour of the last cell.
        const int last_colour = (start.row + start.column + size.rows * size.columns - 1) % 2;
        for (std::size_t i = 0; i < size.cells(); ++i) {
            Node& node = nodes_[i];
            node.square = size.square(i);
            for (const Square jump : knight_jumps)
                if (size.contains(node.square + jump)) node.links[node.degree++] = &at(node.square + jump);
            node.exits = node.degree;
            node.remoteness = remoteness(node.square);
            node.may_end = (node.square.row + node.square.column) % 2 == last_colour && may_end(node.square);
            ends_left_ += node.may_end;
        }
        path_.reserve(size.cells());
    }

    std::optional<Path> from(Square start) {
        if (!extend(at(start), nullptr)) return std::nullopt;
        return path_;
    }

private:
    struct Node {
        Square square;
        std::array<Node*, 8> links{};
        std::size_t degree = 0;
        std::size_t exits = 0;  // the neighbours not yet visited
        int remoteness = 0;
        bool may_end = false;
        bool visited = false;

        std::span<Node* const> neighbours() const { return {links.data(), degree}; }
    };

    Node& at(Square square) { return nodes_[size_.index(square)]; }

    // Grows with the distance from the centre. Remote cells are the hardest to come back for.
    int remoteness(Square square) const {
        const int down = 2 * square.row + 1 - size_.rows;
        const int across = 2 * square.column + 1 - size_.columns;
        return down * down + across * across;
    }

    // `last` is the cell where the path is bound to end, once there is one.
    bool extend(Node& node, const Node* last) {
        enter(node);
        const bool complete = path_.size() == size_.cells();
        const bool found = complete ? node.may_end : ends_left_ > 0 && jump_from(node, last);
        if (!found) leave(node);
        return found;
    }

    bool jump_from(const Node& node, const Node* last) {
        std::array<Node*, 8> storage{};
        std::size_t count = 0;
        for (Node* const neighbour : node.neighbours())
            if (!neighbour->visited) storage[count++] = neighbour;
        const std::span<Node*> choices(storage.data(), count);
        const auto sooner = [](const Node* a, const Node* b) {
            return std::tie(a->exits, b->remoteness, a) < std::tie(b->exits, a->remoteness, b);
        };
        for (auto choice = choices.begin(); choice != choices.end(); ++choice)
            std::iter_swap(choice, std::min_element(choice, choices.end(), sooner));
        for (Node* const next : choices) {
            if (next == last && path_.size() + 1 < size_.cells()) continue;
            // A cell that is passed over with one exit left can be entered but never left again.
            const Node* bound = last;
            bool hopeless = false;
            for (const Node* other : choices) {
                if (other == next || other->exits > 1) continue;
                hopeless |= other->exits == 0 || !other->may_end || (bound != nullptr && bound != other);
                bound = other;
            }
            if (!hopeless && extend(*next, bound)) return true;
        }
        return false;
    }

    void enter(Node& node) {
        node.visited = true;
        ends_left_ -= node.may_end;
        for (Node* const neighbour : node.neighbours()) --neighbour->exits;
        path_.push_back(node.square);
    }

    void leave(Node& node) {
        node.visited = false;
        ends_left_ += node.may_end;
        for (Node* const neighbour : node.neighbours()) ++neighbour->exits;
        path_.pop_back();
    }

    Size size_;
    std::array<Node, max_search_cells> nodes_;
    int ends_left_ = 0;
    Path path_;
};

}  // namespace

std::optional<Path> search_path(Size size, Square start, const std::function<bool(Square)>& may_end) {
    assert(size.cells() <= max_search_cells && size.contains(start));
    return Search(size, start, may_end).from(start);
}

}  // namespace knight
