// Changes to single values of an input, which is how rules are mended.
#pragma once

#include "hunt/inputs/draft.h"
#include "hunt/rules/evaluator.h"

namespace tckit::inputs {

// An input under repair. Paths are followed with the evaluator's indexes.
class Workpiece {
public:
    // A gentle repair changes as little as it can, and otherwise draws at random.
    Workpiece(const Domain& given, Random& source, Input& input, Ambition ambition, bool gently)
        : domain(given),
          random(source),
          evaluator(input),
          is_gentle(gently),
          drafter_(given, source, ambition) {}

    // Moves a value, Size or Length into the range, or as near as it may go. Tells whether it got there.
    bool move_into(const Formula& measure, const Range& range);
    bool choose_character(const Formula& character, const CharSet& set);
    void assign(const Formula& measure, const Atom& value);
    bool erase_item(const Formula& list, std::size_t at);  // unless it would be too short

    // Takes the number of a collection's different members towards the range.
    void set_variety(const Formula& variety, const Range& range);
    bool unpad(const Formula& text);
    bool set_call(const Formula& method, bool is_called);  // or else another is

    // Changes the figure of a Shaped claim, and writes its rows back. Those of a matrix are only returned.
    Figure reshape(const Formula& claim, void (*change)(Figure&, Supplies&));

    // A value that the measure might have. Gently, the `nth` plainest.
    Atom another(const Formula& measure, std::size_t nth);

    const Domain& domain;
    Random& random;
    Evaluator evaluator;
    bool is_gentle;

    // A value is moved this many halvings nearer to where it was. Else two bounds that are close together
    // would throw it to and fro for ever.
    std::size_t cooling = 0;

private:
    Node* node(const Formula& path) { return const_cast<Node*>(evaluator.node(path)); }

    // Only if the measure is an integer of the input, and may have that value.
    bool set_free_integer(const Formula& measure, const Number& number);

    Drafter drafter_;
};

}  // namespace tckit::inputs
