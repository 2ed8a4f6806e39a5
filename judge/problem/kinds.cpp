#include "problem/kinds.h"

#include <algorithm>

#include "base/lists.h"
#include "base/strings.h"

namespace tckit {
namespace {

using ReadsBack = Kind::ReadsBack;

std::int64_t number_in(const Value& value) {
    return value.integers()[0];
}

Value one_number(Type type, std::int64_t number) {
    Value value(type);
    value.integers() = {number};
    return value;
}

Type as_returned(const Signature& signature) {
    return signature.returns;
}

Type as_first(const Signature& signature) {
    return signature.params.at(0).type;
}

template <Scalar scalar, std::uint8_t depth = 0>
Type always(const Signature&) {
    return {scalar, depth};
}

template <std::size_t index>
Value argument(const Signature& signature, const Arguments& args) {
    return args[index].type().is_integer() && !args[index].type().is_array()
               ? one_number(signature.result(), number_in(args[index]))
               : args[index];
}

// ---- One call with the case's values

NodeRow row_with(const Value& value, const NodeTable& table, NodeRow end) {
    for (NodeRow row = 0; row < end; ++row)
        if (table.at(row, 0) == number_in(value)) return row;
    throw Error("the case has no node with the value " + std::to_string(number_in(value)));
}

// The first list or tree has the first rows of its table.
void give_each(const Signature& signature, const Arguments& args, WireWriter& out) {
    NodeTable* first = nullptr;
    NodeRow end = 0;
    for (std::size_t at = 0; at < args.size(); ++at) {
        const Passing passing = signature.params[at].passing;
        if (first == nullptr || passing == Passing::Plain) {
            out.put(args[at]);
        } else if (passing == Passing::NodeByValue) {
            out.put_node(row_with(args[at], *first, end));
        } else if (const std::int64_t index = number_in(args[at]); index >= 0 && index < end) {
            first->at(end - 1, 1) = static_cast<NodeRow>(index);
        }
        if (first != nullptr || !args[at].type().is_linked()) continue;
        first = &out.table(args[at].type().scalar);
        end = first->rows();
    }
}

Value take_returned(const Signature&, const Arguments&, WireReader& in) {
    Outputs outputs = in.outputs(0);
    return outputs.written(std::move(outputs.returned));
}

Value take_first(const Signature&, const Arguments&, WireReader& in) {
    Outputs outputs = in.outputs(0);
    return outputs.written(std::move(outputs.read_back[0]));
}

Value take_first_k(const Signature& signature, const Arguments&, WireReader& in) {
    Outputs outputs = in.outputs(0);
    Value items = outputs.written(std::move(outputs.read_back[0]));
    const std::int64_t count = number_in(outputs.returned);
    if (count < 0 || count > std::ssize(items))
        throw WrongAnswer("returned " + std::to_string(count) + ", but " + signature.params[0].name +
                          " has " + counted(items.size(), "element"));
    items.keep_first(static_cast<std::size_t>(count));
    return items;
}

// ---- A node as the result

// A call that returns a node, and the table that it is in.
struct NodeAnswer : Outputs {
    explicit NodeAnswer(WireReader& in) : Outputs(in.outputs(0)) {}

    const NodeTable& nodes() const { return table(returned.type().scalar); }
    bool is_null() const { return row_of(returned) == no_row; }

    std::int64_t value() const {
        if (is_null()) throw WrongAnswer("returned null, not a node");
        return nodes().at(row_of(returned), 0);
    }

    // Its row as it was sent. For one that was not, the count of those.
    NodeRow origin() const {
        const std::vector<NodeRow>& sent = nodes().sent;
        return static_cast<NodeRow>(std::find(sent.begin(), sent.end(), row_of(returned)) - sent.begin());
    }

    [[noreturn]] void refuse(const std::string& what) const {
        const bool is_new = origin() == std::ssize(nodes().sent);
        throw WrongAnswer("returned a " + std::string(is_new ? "new " : "") + "node with the value " +
                          std::to_string(value()) + ", not " + what);
    }

    // Each node that was sent must have the fields that it had.
    void require_unchanged(const Signature& signature, const Arguments& args, const char* whole) const {
        const Interface interface = {heads_of(signature), {}};
        WireWriter again(interface);
        signature.kind->give(signature, args, again);
        const NodeTable &before = again.table(returned.type().scalar), &after = nodes();
        const auto now = [&](NodeRow row) {
            return row == no_row ? no_row : after.sent.at(static_cast<std::size_t>(row));
        };
        const auto is_kept = [&](NodeRow was, NodeRow is) {
            return now(was) == is && (was == no_row) == (is == no_row);
        };
        for (NodeRow row = 0; row < before.rows(); ++row) {
            for (std::size_t at = 0; at < before.of->fields.size() && now(row) != no_row; ++at) {
                const NodeField& field = before.of->fields[at];
                const auto was = before.links(row, at), is = after.links(now(row), at);
                if (field.has_links() ? std::equal(was.begin(), was.end(), is.begin(), is.end(), is_kept)
                                      : was[0] == is[0])
                    continue;
                throw WrongAnswer(std::string("it changed the ") + whole + ": the node with the value " +
                                  std::to_string(before.at(row, 0)) + " has another " +
                                  std::string(field.name));
            }
        }
    }
};

Value take_node_value(const Signature& signature, const Arguments&, WireReader& in) {
    const NodeAnswer answer(in);
    return one_number(signature.result(), answer.is_null() ? no_node : answer.value());
}

Value cycle_start(const Signature& signature, const Arguments& args) {
    const std::int64_t index = number_in(args[1]);
    return one_number(signature.result(), index >= 0 && index < std::ssize(args[0]) ? index : -1);
}

Value take_cycle_entry(const Signature& signature, const Arguments& args, WireReader& in) {
    const NodeAnswer answer(in);
    answer.require_unchanged(signature, args, "list");
    if (!answer.is_null() && answer.origin() == std::ssize(args[0])) answer.refuse("one of the list");
    return one_number(signature.result(), answer.is_null() ? -1 : answer.origin());
}

// The case is the value where they meet or 0, the two lists, and how many nodes of each come before that.
void mend_joined_lists(Arguments& args) {
    Integers &meeting = args[0].integers(), &a = args[1].integers(), &b = args[2].integers();
    const std::int64_t left_of_a =
        std::ssize(a) - std::clamp<std::int64_t>(number_in(args[3]), 0, std::ssize(a));
    const std::int64_t shared = meeting[0] == 0 ? 0 : std::min<std::int64_t>(left_of_a, std::ssize(b));
    std::copy(a.end() - shared, a.end(), b.end() - shared);
    meeting = {shared == 0 ? 0 : *(a.end() - shared)};
    args[3].integers() = {std::ssize(a) - shared};
    args[4].integers() = {std::ssize(b) - shared};
}

void give_joined_lists(const Signature&, const Arguments& args, WireWriter& out) {
    const bool meet = number_in(args[0]) != 0;
    Arguments mended = args;
    mend_joined_lists(mended);
    if (meet && mended != args) throw Error("the lists do not meet at that value after those many nodes");
    out.put(args[1]);
    Value& own = mended[2];
    if (meet) own.keep_first(static_cast<std::size_t>(number_in(args[4])));
    const NodeRow joint = meet ? static_cast<NodeRow>(number_in(args[3])) : no_row;
    const NodeRow head = out.link(own);
    NodeTable& table = out.table(Scalar::ListNode);
    if (head != no_row) table.at(table.rows() - 1, 1) = joint;
    out.put_node(head == no_row ? joint : head);
}

Value take_joined_lists(const Signature& signature, const Arguments& args, WireReader& in) {
    const NodeAnswer answer(in);
    answer.require_unchanged(signature, args, "lists");
    if (answer.is_null()) return one_number(signature.result(), 0);
    if (number_in(args[0]) == 0) answer.refuse("null: the lists do not meet");
    if (answer.origin() != number_in(args[3])) answer.refuse("the one where the lists meet");
    return one_number(signature.result(), answer.value());
}

void give_with_clone(const Signature&, const Arguments& args, WireWriter& out) {
    out.put(args[0]);
    const NodeTable& table = out.table(args[0].type().scalar);
    const NodeRow target = row_with(args[1], table, table.rows());
    out.put(args[0]);
    out.put_node(target);
}

Value take_node_of_clone(const Signature& signature, const Arguments&, WireReader& in) {
    const NodeAnswer answer(in);
    Value value = one_number(signature.result(), answer.value());
    const std::ptrdiff_t both = std::ssize(answer.nodes().sent);
    if (answer.origin() < both / 2 || answer.origin() == both) answer.refuse("one of the clone");
    return value;
}

Value take_deep_copy(const Signature& signature, const Arguments& args, WireReader& in) {
    const NodeAnswer answer(in);
    const NodeTable& table = answer.nodes();
    enum class Met : std::uint8_t { Not, InOriginal, InCopy };
    std::vector<Met> met(static_cast<std::size_t>(table.rows()));
    for (const NodeRow row : table.sent)
        if (row != no_row) met[static_cast<std::size_t>(row)] = Met::InOriginal;
    for (std::vector<NodeRow> waiting = {row_of(answer.returned)}; !waiting.empty();) {
        const NodeRow row = waiting.back();
        waiting.pop_back();
        const Met was =
            row == no_row ? Met::InCopy : std::exchange(met[static_cast<std::size_t>(row)], Met::InCopy);
        if (was == Met::InOriginal)
            throw WrongAnswer("it is no copy: its node with the value " + std::to_string(table.at(row, 0)) +
                              " is the original's");
        for (std::size_t at = 0; was == Met::Not && at < table.of->fields.size(); ++at)
            if (table.of->fields[at].has_links())
                waiting.insert(waiting.end(), table.links(row, at).begin(), table.links(row, at).end());
    }
    answer.require_unchanged(signature, args, "original");
    return answer.written(answer.returned);
}

// ---- Runs of calls

void give_calls(const Signature& signature, const Arguments& args, WireWriter& out) {
    for (std::size_t call = 0; call < args[0].size(); ++call) {
        out.call(position_of(signature.methods, args[0].strings()[call]));
        for (const Value& value : args[1].values()[call].values()) out.put(value);
    }
}

Value take_call(std::size_t head, WireReader& in) {
    Outputs outputs = in.outputs(head);
    return outputs.written(std::move(outputs.returned));
}

Value take_calls(const Signature& signature, const Arguments& args, WireReader& in) {
    Value results(signature.result());
    results.values().reserve(args[0].size());
    for (const std::string& name : args[0].strings())
        results.values().push_back(take_call(position_of(signature.methods, name), in));
    return results;
}

std::size_t count_of_numbers(const std::vector<Value>& values) {
    std::ptrdiff_t count = 0;
    for (const Value& value : values) {
        count += value.type().is_nested()
                     ? static_cast<std::ptrdiff_t>(count_of_numbers(value.values()))
                     : std::count_if(value.integers().begin(), value.integers().end(), is_number_mark);
    }
    return static_cast<std::size_t>(count);
}

// The heads are the constructor, hasNext and next.
void give_drained(const Signature&, const Arguments& args, WireWriter& out) {
    out.call(0);
    for (const Value& value : args) out.put(value);
    for (std::size_t left = count_of_numbers(args); out.call(1), left > 0; --left) out.call(2);
}

Value take_drained(const Signature& signature, const Arguments& args, WireReader& in) {
    Value items(signature.result());
    bool goes_on = true;
    for (std::size_t left = count_of_numbers(args); left > 0; --left) {
        goes_on &= number_in(take_call(1, in)) != 0;
        const Value item = take_call(2, in);
        if (goes_on) items.integers().push_back(number_in(item));
    }
    if (number_in(take_call(1, in)) != 0 && goes_on)
        throw WrongAnswer("hasNext() is still true after all " + counted(items.size(), "number"));
    return items;
}

// The heads are the constructor, the way there and the way back.
template <std::size_t first, std::size_t last>
void give_leg(const Signature&, const Arguments& args, WireWriter& out) {
    out.call(0);
    out.call(first);
    out.put(args[0]);
    if (last != first) out.call(last);
}

template <std::size_t first, std::size_t last>
Value take_leg(const Signature&, const Arguments&, WireReader& in) {
    if (last != first) take_call(first, in);
    return take_call(last, in);
}

constexpr Kind way_back = {give_leg<2, 2>, take_leg<2, 2>, as_first};

// ---- Hidden APIs. Each runtime's are a few lines that read `tckit_data`, and count in `tckit_calls`.

Value hidden(Scalar interface, Integers data) {
    Value value({interface});
    value.integers() = std::move(data);
    return value;
}

void require_few_calls(const Outputs& outputs, std::int64_t allowed) {
    const Value& interface = outputs.read_back[0];
    const std::int32_t calls = outputs.table(interface.type().scalar).at(row_of(interface), 1);
    if (calls > allowed)
        throw WrongAnswer("it made " + std::to_string(calls) + " calls to " + name_of(interface.type()) +
                          ", and " + std::to_string(allowed) + " are allowed");
}

void give_hidden_number(const Signature&, const Arguments& args, WireWriter& out) {
    out.put(args[0]);
    out.put(hidden(Scalar::HiddenApi, args[1].integers()));
}

// The count of throws is the die's seed too.
void give_hidden_die(const Signature&, const Arguments& args, WireWriter& out) {
    constexpr std::int64_t most_throws = 10'000'000;
    if (number_in(args[0]) > most_throws)
        throw Error("a case may have " + std::to_string(most_throws) + " calls");
    out.call(0);
    out.put(hidden(Scalar::HiddenApi, {number_in(args[0]) * 7919 % 1'000'003 + 1}));
    for (std::int64_t left = number_in(args[0]); left > 0; --left) out.call(1);
}

Value take_throws(const Signature& signature, const Arguments& args, WireReader& in) {
    Value throws(signature.result());
    while (std::ssize(throws) < number_in(args[0])) throws.integers().push_back(number_in(take_call(1, in)));
    return throws;
}

// The case is the secret, the words and perhaps the guesses that are allowed. The data is " word=2 other=6".
void give_hidden_word(const Signature&, const Arguments& args, WireWriter& out) {
    const std::string& secret = args[0].strings()[0];
    if (!has_item(args[1].strings(), secret)) throw Error("the secret is not among the words");
    Integers data;
    for (const std::string& word : args[1].strings()) {
        char score = '0';
        for (std::size_t at = 0; at < std::min(word.size(), secret.size()); ++at)
            if (word[at] == secret[at]) ++score;
        for (const char c : " " + word + "=" + score) data.push_back(c & 0xFF);
    }
    out.put(args[1]);
    out.put(hidden(Scalar::Master, std::move(data)));
}

void mend_hidden_word(Arguments& args) {
    Value::Strings& words = args[1].strings();
    if (!words.empty() && !has_item(words, args[0].strings()[0]))
        words[words.size() / 2] = args[0].strings()[0];
}

Value take_hidden_word(const Signature& signature, const Arguments& args, WireReader& in) {
    const Outputs outputs = in.outputs(0);
    require_few_calls(outputs, args.size() > 2 ? number_in(args[2]) : signature.most_calls);
    if (outputs.table(Scalar::Master).at(row_of(outputs.read_back[0]), 2) == 0)
        throw WrongAnswer("it never guessed the secret");
    return one_number(signature.result(), 1);
}

void give_hidden_array(const Signature&, const Arguments& args, WireWriter& out) {
    out.put(args[1]);
    out.put(hidden(Scalar::MountainArray, args[0].integers()));
}

Value take_hidden_array(const Signature& signature, const Arguments&, WireReader& in) {
    Outputs outputs = in.outputs(0);
    require_few_calls(outputs, signature.most_calls);
    return std::move(outputs.returned);
}

// The data is a sum of terms: a factor, and the powers of x and of y. The statement shows only the first two
// functions; the others are ours, and rise as it promises.
void give_hidden_function(const Signature&, const Arguments& args, WireWriter& out) {
    static const Integers functions[] = {{1, 1, 0, 1, 0, 1}, {1, 1, 1},          {1, 2, 0, 1, 0, 1},
                                         {1, 1, 0, 1, 0, 2}, {1, 2, 0, 1, 0, 2}, {1, 2, 0, 2, 1, 1, 1, 0, 2},
                                         {1, 3, 0, 1, 0, 3}, {1, 2, 1},          {1, 1, 2}};
    const auto index = static_cast<std::size_t>(number_in(args[0]) - 1);
    if (index >= std::size(functions))
        throw Error("the functions are 1 to " + std::to_string(std::size(functions)));
    out.put(hidden(Scalar::CustomFunction, functions[index]));
    out.put(args[1]);
}

Value truth(const Signature& signature, const Arguments&) {
    return one_number(signature.result(), 1);
}

constexpr auto an_int = always<Scalar::Int>;
constexpr auto some_ints = always<Scalar::Int, 1>;

}  // namespace

namespace kinds {

constexpr Kind plain = {give_each, take_returned, as_returned};
constexpr Kind in_place = {give_each, take_first, as_first, ReadsBack::First};
constexpr Kind first_k = {give_each, take_first_k, as_first, ReadsBack::First};
constexpr Kind node_value = {give_each, take_node_value, an_int};
constexpr Kind cycle_entry = {give_each, take_cycle_entry, an_int, ReadsBack::Nodes, cycle_start};
constexpr Kind joined_lists = {give_joined_lists, take_joined_lists, an_int,
                               ReadsBack::Nodes,  argument<0>,       mend_joined_lists};
constexpr Kind node_of_clone = {give_with_clone, take_node_of_clone, an_int, ReadsBack::Nothing, argument<1>};
constexpr Kind deep_copy = {give_each, take_deep_copy, as_returned, ReadsBack::Nodes, argument<0>};
constexpr Kind design = {give_calls, take_calls, as_returned};
constexpr Kind drained = {give_drained, take_drained, some_ints};
constexpr Kind round_trip = {.give = give_leg<1, 1>,
                             .take = take_leg<1, 1>,
                             .result = as_first,
                             .evident = argument<0>,
                             .then = &way_back};
constexpr Kind round_trip_kept = {give_leg<1, 2>, take_leg<1, 2>, as_first, ReadsBack::Nothing, argument<0>};
constexpr Kind hidden_number = {give_hidden_number, take_returned, as_returned, ReadsBack::Nothing,
                                argument<1>};
constexpr Kind hidden_die = {give_hidden_die, take_throws, some_ints};
constexpr Kind hidden_word = {
    give_hidden_word, take_hidden_word, always<Scalar::Boolean>, ReadsBack::Nodes, truth, mend_hidden_word};
constexpr Kind hidden_array = {give_hidden_array, take_hidden_array, as_returned, ReadsBack::Nodes};
constexpr Kind hidden_function = {give_hidden_function, take_returned, as_returned};

}  // namespace kinds

void require_sense(const Signature& signature, const Arguments& args) {
    const auto is_plain = [](const Parameter& param) { return param.passing == Passing::Plain; };
    if (signature.heads.empty() && every_item(signature.params, is_plain)) return;
    const Interface interface = {heads_of(signature), {}};
    WireWriter scratch(interface);
    signature.kind->give(signature, args, scratch);
}

}  // namespace tckit
