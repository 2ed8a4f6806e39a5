// The kinds of problem, a row each: how a case's values become a solution's arguments, which calls are made,
// and how the case's result is read from what they give. A harness knows none of this.
#pragma once

#include "problem/wire.h"

namespace tckit {

// Both of a row's steps throw WrongAnswer for what the problem forbids, and `give` an Error for a case that
// makes no sense.
struct Kind {
    enum class ReadsBack : std::uint8_t { Nothing, First, Nodes };

    void (*give)(const Signature&, const Arguments&, WireWriter&);
    Value (*take)(const Signature&, const Arguments&, WireReader&);
    Type (*result)(const Signature&);

    // Which arguments the result depends on, as they are after the call.
    ReadsBack reads_back = ReadsBack::Nothing;

    // The right result, where the case itself shows it.
    Value (*evident)(const Signature&, const Arguments&) = nullptr;

    // Makes any values agree with each other, and changes none that do.
    void (*mend)(Arguments&) = nullptr;

    // Gets the result as its case, in another process.
    const Kind* then = nullptr;
};

namespace kinds {
extern const Kind in_place;       // the result is the first argument, after a void method
extern const Kind first_k;        // as many items of that as the method returns
extern const Kind node_value;     // the value of the node that is returned, or `no_node`
extern const Kind cycle_entry;    // the index of the node that is returned, or -1
extern const Kind joined_lists;   // the value of the node where they meet, or 0
extern const Kind node_of_clone;  // the value of the clone's node, which must be returned
extern const Kind deep_copy;
extern const Kind design;
extern const Kind drained;          // an iterator, asked for each number of its arguments
extern const Kind round_trip;       // there in one process, and back in another
extern const Kind round_trip_kept;  // both through one object
extern const Kind hidden_number, hidden_die, hidden_word, hidden_array, hidden_function;
}  // namespace kinds

// Throws Error if a case's values do not fit together.
void require_sense(const Signature& signature, const Arguments& args);

}  // namespace tckit
