#include "hunt/inputs/worst.h"

#include <algorithm>
#include <cmath>

namespace tckit::inputs {
namespace {

using Count = std::int64_t;
using Kind = Format::Kind;

// A position in rows of values, each of which is from 0 to `top`.
struct Spot {
    Count row, rows, at, size, top;

    // Consecutive values where there is room for them, and else even steps.
    Count rising(Count step, Count steps) const { return steps - 1 <= top ? step : step * (top + 1) / steps; }
    Count top_if(bool holds) const { return holds ? top : 0; }
};

using Relief = Count (*)(const Spot&);

Count level(const Spot&) {
    return 0;
}

// Each relief has two turns, and is upside down in the second. As depths, these are also the worst trees.
constexpr Relief of_a_line[] = {
    [](const Spot& s) { return s.rising(s.at, s.size); },
    level,
    [](const Spot& s) { return s.rising(std::min(2 * s.at, 2 * (s.size - s.at) - 1), s.size); },  // a peak
    [](const Spot& s) { return s.top_if(s.at == s.size - 1); },
    [](const Spot& s) { return s.top_if(2 * s.at >= s.size); },
    [](const Spot& s) { return s.top_if(s.at % 2 == 1); },
    [](const Spot& s) { return s.size - 2 - s.at; },  // as steps, all end just short of the last item
    [](const Spot& s) { return s.top_if(s.at == 0); },
    [](const Spot& s) { return s.at % 2 == 0 ? s.at / 2 : s.top - s.at / 2; },  // closing in from both ends
    [](const Spot&) { return Count{1}; },
};

// The rows count up, so that they differ in few places and share a long start.
Count counter_digit(const Spot& s, Count base) {
    Count rest = s.row;
    for (Count at = s.size - 1; at > s.at && rest > 0; --at) rest /= base;
    return rest % base;
}

constexpr Relief of_a_grid[] = {
    level,
    [](const Spot& s) { return s.rising(s.row + s.at, s.rows + s.size - 1); },  // a slope
    [](const Spot& s) { return s.top_if(s.row + s.at == s.rows + s.size - 2); },
    [](const Spot& s) {
        return s.top_if(s.at % 2 == 1 && s.row != (s.at % 4 == 1 ? s.rows - 1 : 0));
    },  // a maze
    [](const Spot& s) { return counter_digit(s, s.top + 1); },
    [](const Spot& s) {
        return s.top_if(s.row + s.at == s.rows + s.size - 3);
    },  // the last cell is walled in
    [](const Spot& s) {
        return s.rising(s.row * s.size + (s.row % 2 == 0 ? s.at : s.size - 1 - s.at), s.rows * s.size);
    },
    [](const Spot& s) { return s.top_if(s.row % 2 == 1 && s.at != (s.row % 4 == 1 ? s.size - 1 : 0)); },
    [](const Spot& s) { return s.top_if((s.row + s.at) % 2 == 1); },
    [](const Spot& s) { return counter_digit(s, 2); },
};

// With more edges than vertices, each further lap skips one more.
Count on_path(const Spot& s, Count edge) {
    return edge % s.top + s.at * (1 + edge / s.top);
}

// Every edge that leads forward, among as few vertices as it takes.
Count in_clique(const Spot& s) {
    const auto to = static_cast<Count>((1 + std::sqrt(1 + 8 * static_cast<double>(s.row))) / 2);
    return s.at == 1 ? to : s.row - to * (to - 1) / 2;
}

// Edges, ranges or points. In its second turn, a relief has the two ends of each changed round.
constexpr Relief of_pairs[] = {
    [](const Spot& s) { return on_path(s, s.row); },
    [](const Spot& s) { return s.at == 0 ? s.row / s.top : 1 + s.row % s.top; },  // a star
    [](const Spot& s) { return on_path(s, s.rows - 1 - s.row); },
    in_clique,
    [](const Spot& s) { return s.top_if(s.at == 1); },
    [](const Spot& s) {
        return s.at == 0 ? s.row % (s.top / 2 + 1) : s.top - s.row % (s.top / 2 + 1);
    },  // nested
    [](const Spot& s) {
        return s.row / 2 % s.top + s.at * (1 + s.row % 2);
    },  // few edges, and very many paths
    [](const Spot& s) { return s.at == 0 ? s.top : s.top - 1 - s.row % s.top; },
    [](const Spot& s) { return s.at == 0 ? (s.row % 2 == 0 ? s.row : s.row - 1) : s.row + 1; },  // a comb
    [](const Spot& s) { return s.top - on_path(s, s.row); },
};

class Layer {
public:
    // Strings that are `level` also take every length that they may have.
    Layer(const Domain& domain, Input& input, std::size_t turn, bool is_level)
        : domain_(domain), input_(input), turn_(turn % turns_a_round), is_level_(is_level) {}

    void lay(const Format& format) {
        if (format.is_concatenated() || (format.is_string() && format.kind != Kind::Text)) return;
        if (format.kind == Kind::Text) return lay_texts(format);
        if (are_pairs(format)) return lay_pairs(format);
        if (format.kind == Kind::Array && format.parts[0].kind == Kind::Integer) return lay_arrays(format);
        if (format.kind == Kind::Integer) return lay_column(format);
        for (const Format& part : format.parts) lay(part);
    }

private:
    std::vector<Node*> nodes(const Format& format) {
        return nodes_at(domain_.book().formats, input_, format.place);
    }
    Span values(const Format& format) const { return domain_[value_slot(format.place)]; }
    static Count top_of(Span span) { return static_cast<Count>(std::min<Wide>(span.width(), INT64_MAX / 2)); }

    Count height(const Spot& spot) const {
        if (is_level_) return 0;
        const Relief relief = (spot.rows > 1 ? of_a_grid : of_a_line)[turn_ / 2];
        const Count value = std::clamp<Count>(relief(spot), 0, spot.top);
        return turn_ % 2 == 0 ? value : spot.top - value;
    }

    bool are_pairs(const Format& row) const {
        const bool is_record = row.kind == Kind::Record && row.parts.size() >= 2;
        const Span sizes = domain_[size_slot(row.place)];
        if (!is_record && !(row.kind == Kind::Array && row.name.empty() && sizes.width() == 0 &&
                            Span{2, 3}.contains(sizes.low)))
            return false;
        const Format &first = row.parts[0], &second = row.parts[is_record ? 1 : 0];
        const Span a = values(first), b = values(second);
        return first.kind == Kind::Integer && second.kind == Kind::Integer && a.width() > 1 &&
               magnitude(a.low - b.low) <= 1 && magnitude(a.high - b.high) <= 1;
    }

    void lay_pairs(const Format& format) {
        const std::vector<Node*> rows = nodes(format);
        const bool is_record = format.kind == Kind::Record;
        const Span first = values(format.parts[0]), second = values(format.parts[is_record ? 1 : 0]);
        const Span span = {std::min(first.low, second.low), std::max(first.high, second.high)};
        Spot spot = {0, std::ssize(rows), 0, 2, top_of(span)};
        for (Node* row : rows) {
            for (std::size_t end = 0; end < 2; ++end) {
                spot.at = static_cast<Count>((end + turn_) % 2);
                (is_record ? row->fields : row->items)[end].number =
                    span.clamp(span.low + of_pairs[turn_ / 2](spot));
            }
            ++spot.row;
        }
    }

    void lay_arrays(const Format& format) {
        const std::vector<Node*> rows = nodes(format);
        const Span span = values(format.parts[0]);
        const bool is_linked = has_depths(format.type);
        Spot spot = {0, std::ssize(rows), 0, 0, top_of(span)};
        for (Node* row : rows) {
            spot.at = 0, spot.size = std::ssize(row->items);
            for (Node& item : row->items) {
                item.number = span.low + height(spot);
                if (is_linked)
                    item.depth = static_cast<std::uint32_t>(height({0, 1, spot.at, spot.size, spot.size}));
                ++spot.at;
            }
            ++spot.row;
        }
    }

    // One field of all the rows or calls.
    void lay_column(const Format& format) {
        const std::vector<Node*> items = nodes(format);
        const Span span = values(format);
        Spot spot = {0, 1, 0, std::ssize(items), top_of(span)};
        for (Node* item : items) item->number = span.low + height(spot), ++spot.at;
    }

    void lay_texts(const Format& format) {
        const std::vector<Node*> rows = nodes(format);
        const std::string alphabet = text_of(domain_.alphabet(format.place));
        const Span lengths = domain_[length_slot(format.place)];
        Spot spot = {0, std::ssize(rows), 0, 0, std::ssize(alphabet) - 1};
        for (Node* row : rows) {
            const auto step = static_cast<std::size_t>(lengths.low + spot.row % (lengths.width() + 1));
            if (is_level_ && spot.rows > 1) row->text.resize(std::min(row->text.size(), step));
            spot.at = 0, spot.size = std::ssize(row->text);
            for (char& character : row->text)
                character = alphabet[static_cast<std::size_t>(height(spot))], ++spot.at;
            ++spot.row;
        }
    }

    const Domain& domain_;
    Input& input_;
    std::size_t turn_;
    bool is_level_;
};

}  // namespace

void lay_worst(const Domain& domain, Random& random, std::size_t turn, Input& draft) {
    std::vector<const Format*> params;
    for (const Format& format : domain.book().formats)
        if (!format.is_number()) params.push_back(&format);
    const std::size_t round = turn / turns_a_round;
    const bool is_mixed = round > (params.size() > 1 ? params.size() : 0);
    for (std::size_t at = 0; at < params.size(); ++at) {
        if (is_mixed && random.one_in(4)) continue;
        const bool is_level = !is_mixed && round > 0 && at != params.size() - round;
        Layer(domain, draft, is_mixed ? random.below(turns_a_round) : turn, is_level).lay(*params[at]);
    }
}

}  // namespace tckit::inputs
