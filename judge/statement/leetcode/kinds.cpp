// Tells a problem's kind from its source's heads and its page. problem/kinds.h has what each one does.
#include "problem/kinds.h"

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/literal_reader.h"
#include "statement/leetcode/fitting.h"

namespace tckit {
namespace {

constexpr Type one_int = {Scalar::Int};
constexpr Type one_list = {Scalar::ListNode};
constexpr Type one_tree = {Scalar::TreeNode};
constexpr Type one_text = {Scalar::String};
constexpr Type no_result = {Scalar::Void};

// A kind in which the examples give other values than the method takes.
struct KindSign {
    const Kind* kind;
    std::vector<Type> takes;  // an int stands for a long too
    Type returns;
    std::vector<Parameter> given;  // as the examples have them, with the usual names
    PhraseList words = {};         // of which the page has one
    const char* api = nullptr;     // the hidden one, as Java names its class
};

const std::vector<Parameter> joined_values = {{"intersectVal", one_int},
                                              {"listA", one_list},
                                              {"listB", one_list},
                                              {"skipA", one_int},
                                              {"skipB", one_int}};
const std::vector<Parameter> tied_list = {{"head", one_list}, {"pos", one_int, Passing::CycleAt}};

const KindSign kind_signs[] = {
    {&kinds::plain, {one_list}, {Scalar::Boolean}, tied_list, {"cycle", "环"}},
    {&kinds::plain, {one_list}, one_int, tied_list, {"cycle"}},
    {&kinds::cycle_entry, {one_list}, one_list, tied_list, {"cycle", "环"}},
    {&kinds::in_place,
     {one_list},
     no_result,
     {{"head", one_list, Passing::Withheld}, {"node", one_int, Passing::NodeByValue}},
     {"delete", "删除"}},
    {&kinds::joined_lists, {one_list, one_list}, one_list, joined_values},
    {&kinds::node_of_clone,
     {one_tree, one_tree, one_tree},
     one_tree,
     {{"tree", one_tree}, {"target", one_int, Passing::NodeByValue}},
     {"clone", "copy", "克隆"}},
    {&kinds::hidden_number,
     {one_int},
     one_int,
     {{"n", one_int}, {"bad", one_int}},
     {"isBadVersion"},
     "VersionControl"},
    {&kinds::hidden_number, {one_int}, one_int, {{"n", one_int}, {"pick", one_int}}, {"guess("}, "GuessGame"},
    {&kinds::hidden_die, {}, one_int, {{"n", one_int}}, {"rand7"}, "SolBase"},
    {&kinds::hidden_word,
     {one_text.array(), {Scalar::Master}},
     no_result,
     {{"secret", one_text}, {"words", one_text.array()}, {"allowedGuesses", one_int}}},
    {&kinds::hidden_word,
     {one_text.array(), {Scalar::Master}},
     no_result,
     {{"secret", one_text}, {"wordlist", one_text.array()}}},
    {&kinds::hidden_array,
     {one_int, {Scalar::MountainArray}},
     one_int,
     {{"mountainArr", one_int.array()}, {"target", one_int}}},
    {&kinds::hidden_function,
     {{Scalar::CustomFunction}, one_int},
     {Scalar::Int, 2},
     {{"function_id", one_int}, {"z", one_int}}},
};

// The sentences with one of these words say no more than a kind or a class of nodes does.
struct Implied {
    const Kind* kind;
    Scalar nodes;
    PhraseList words;
};

const Implied implied_sentences[] = {
    {&kinds::joined_lists, Scalar::Void, {"intersectVal", "no cycles"}},
    {&kinds::node_of_clone, Scalar::Void, {"node from the original"}},
    {&kinds::round_trip_kept, Scalar::Void, {"by the same object"}},
    {&kinds::hidden_function, Scalar::Void, {"f(x, y)"}},
    {nullptr, Scalar::GraphNode, {"no repeated edges", "is connected", "a connected", "val is unique"}},
    {nullptr, Scalar::RandomNode, {"Node.random is null"}},
    {nullptr, Scalar::NaryNode, {"n-ary tree is less than or equal to 1000"}},
    {nullptr, Scalar::QuadNode, {"valid Quad-Trees", "0 <= x <= 9"}},
};

bool may_be(Type declared, Type wanted) {
    return declared == wanted || declared == untyped ||
           (declared.is_integer() && wanted == Type{Scalar::Int, declared.depth});
}

// "more than 100 calls", "you have 10 guesses". Else there is no limit.
int most_calls_in(std::string_view prose) {
    while (!prose.empty()) {
        const std::string_view digits = scan::take_digits(prose);
        if (!digits.empty() && digits.size() < 9 &&
            starts_with_any(prose, {" calls", " guesses", " or less calls", " 次"}))
            return std::stoi(std::string(digits));
        if (digits.empty()) prose.remove_prefix(1);
    }
    return INT32_MAX;
}

// Where a head leaves types out, only the page's words can tell.
bool has_sign_of(const KindSign& sign, const Method& method, const Clues& clues) {
    if (clues.samples.empty() || clues.samples[0].input.size() != sign.given.size()) return false;
    const bool has_words = mentions(clues.prose, sign.words);
    const auto is_taken = [&](const Parameter& param, Type type) {
        return may_be(param.type, type) &&
               (param.type != untyped || has_words || type.is_integer() || type.is_text());
    };
    const bool is_named =
        clues.samples[0].input.back().name == sign.given.back().name && method.returns != untyped;
    return std::equal(method.params.begin(), method.params.end(), sign.takes.begin(), sign.takes.end(),
                      is_taken) &&
           may_be(method.returns, sign.returns) &&
           (has_words || sign.words.size() == 0 || (is_named && sign.api == nullptr));
}

Signature signature_by(const KindSign& sign, Method method, const Clues& clues) {
    Signature signature = {
        clues.declared.class_name, method.name, sign.given, sign.returns, &leetcode, sign.kind};
    if (sign.kind->give == kinds::plain.give) return signature;
    for (std::size_t at = 0; at < sign.takes.size(); ++at) method.params[at].type = sign.takes[at];
    signature.heads = {{method.name, method.params, sign.returns}};
    signature.most_calls = most_calls_in(clues.prose);
    if (sign.api == nullptr) return signature;
    if (method.params.empty())
        signature.heads.insert(signature.heads.begin(), constructor_of(clues.declared, 0));
    signature.heads[0].params.push_back({sign.api, {Scalar::HiddenApi}, Passing::Withheld});
    return signature;
}

// Of a method whose parameters are the examples' values.
const Kind* kind_of_result(const Method& method, const Clues& clues) {
    const Type first = method.params[0].type;
    if (method.returns == no_result && !first.is_array() && !first.is_linked())
        throw Error(cited(method.name) + " returns nothing, and cannot change its first argument");
    if (method.returns == no_result) return &kinds::in_place;
    if (method.params.size() == 1 && first.is_linked() && !first.is_array() && method.returns == first &&
        mentions(clues.prose, {"deep copy", "深拷贝"}))
        return &kinds::deep_copy;
    const bool tells_items = !clues.samples.empty() && clues.samples[0].output.size() == 2;
    const bool shortens =
        mentions(clues.prose, {"new length", "新长度"}) &&
        mentions(clues.prose, {"in-place", "in place", "modifying the input", "原地", "修改完输入"});
    const bool is_count = method.returns.is_integer() && !method.returns.is_array();
    return is_count && first.is_array() && (tells_items || shortens) ? &kinds::first_k : &kinds::plain;
}

// The constraints speak of the statement's names, whatever the user has called the parameters.
void take_stated_names(std::vector<Parameter>& params, const Clues& clues) {
    const std::vector<Field> input =
        clues.samples.empty() ? std::vector<Field>() : in_order(clues.samples[0].input, params);
    for (std::size_t i = 0; i < input.size() && input.size() == params.size(); ++i) {
        if (input[i].name.empty() || position_of(params, input[i].name) != scan::npos) continue;
        for (std::string_view rest = clues.prose; !rest.empty(); scan::take_front(rest, 1))
            if (scan::take_word(rest) == input[i].name) params[i].name = input[i].name;
    }
}

void require_all_passed(const Method& method, const Clues& clues) {
    if (method.params.empty())
        throw Error(cited(method.name) + " takes nothing; its hidden API cannot be judged");
    if (clues.samples.empty()) return;
    const Sample& sample = clues.samples[0];
    if (sample.input.size() > method.params.size() && sample.stray == nullptr)
        throw Error("the examples give " + counted(sample.input.size(), "value") + ", but " +
                    cited(method.name) + " takes " + std::to_string(method.params.size()) +
                    "; its hidden API or values cannot be judged");
    for (const Field& field : sample.input)
        if (!field.name.empty() && position_of(method.params, field.name) == scan::npos &&
            !is_wholly_typed(method) && contains(clues.prose, " API"))
            throw Error("the examples give " + cited(field.name) +
                        " to a hidden API, which cannot be judged");
}

Signature signature_of_values(Method method, const Clues& clues) {
    require_all_passed(method, clues);
    std::vector<Parameter>& params = method.params;
    if (method.returns == untyped && params[0].type.is_linked() && contains(clues.prose, "deep copy"))
        method.returns = params[0].type;
    const Columns columns(method, clues.samples);
    columns.settle_types(method, clues.prose);
    const auto is_node_value = [&](Type type, const std::vector<std::string_view>& texts) {
        return type == one_tree && params[0].type == type && any_item(texts, [](std::string_view text) {
                   return text.find_first_not_of("-0123456789") == scan::npos;
               });
    };
    for (std::size_t i = 1; i < params.size(); ++i)
        if (is_node_value(params[i].type, columns[i]))
            params[i] = {params[i].name, one_int, Passing::NodeByValue};
    Signature signature = {clues.declared.class_name,    method.name, params, method.returns, &leetcode,
                           kind_of_result(method, clues)};
    if (is_node_value(method.returns, columns.back())) signature.kind = &kinds::node_value;
    return signature;
}

// ---- Kinds that call several methods

bool gives_input_back(const Sample& sample) {
    const auto bare = [](std::string_view text) {
        std::string letters(text);
        std::erase(letters, ' ');
        return letters;
    };
    return sample.input.size() == 1 && sample.output.size() == 1 &&
           bare(sample.input[0].text) == bare(sample.output[0].text);
}

bool are_there_and_back(const Method& there, const Method& back, const Clues& clues) {
    if (&there == &back || there.params.size() != 1 || back.params.size() != 1) return false;
    const bool has_names = (there.name == "serialize" && back.name == "deserialize") ||
                           (there.name == "encode" && back.name == "decode");
    const bool has_types = is_wholly_typed(there) && there.returns == one_text &&
                           back.params[0].type == one_text && back.returns == there.params[0].type;
    const bool are_entries = !there.is_called && !back.is_called;
    if (clues.samples.empty()) return has_names && are_entries;
    return every_item(clues.samples, gives_input_back) && (has_names || (has_types && are_entries));
}

// What goes from text to text may be a key to what the object keeps. Anything else must travel alone.
Signature round_trip_of(Method there, const Method& back, const Clues& clues) {
    require_known_types(there);
    if (there.returns == untyped) there.returns = one_text;
    Columns(there, clues.samples).settle_types(there, clues.prose);
    const Parameter& value = there.params[0];
    const bool is_kept = value.type == one_text;
    Signature signature = {clues.declared.class_name,
                           there.name,
                           {value},
                           value.type,
                           &leetcode,
                           is_kept ? &kinds::round_trip_kept : &kinds::round_trip};
    signature.heads = {constructor_of(clues.declared, 0),
                       {there.name, {value}, there.returns},
                       {back.name,
                        {{back.params[0].name, there.returns, is_kept ? Passing::Previous : Passing::Plain}},
                        value.type}};
    return signature;
}

std::optional<Signature> iterator_of(const Clues& clues) {
    const std::vector<Method>& methods = clues.declared.methods;
    if (clues.samples.empty() || position_of(methods, "hasNext") == scan::npos ||
        position_of(methods, "next") == scan::npos)
        return std::nullopt;
    Method constructor = constructor_of(clues.declared, clues.samples[0].input.size());
    require_known_types(constructor);
    Columns(constructor, clues.samples).settle_types(constructor, clues.prose);
    const auto has_numbers = [](const Parameter& param) {
        return param.type.is_integer() || param.type.is_linked();
    };
    if (constructor.params.empty() || !every_item(constructor.params, has_numbers)) return std::nullopt;
    Signature signature = {constructor.name, "next", constructor.params, one_int, &leetcode, &kinds::drained};
    signature.heads = {constructor, {"hasNext", {}, {Scalar::Boolean}}, {"next", {}, one_int}};
    return signature;
}

}  // namespace

Method constructor_of(const Declared& declared, std::size_t arguments) {
    Method found = {declared.class_name, {}, no_result};
    for (const Method& method : declared.methods)
        if (method.name == declared.class_name &&
            (method.params.size() == arguments || arguments == scan::npos))
            found = method;
    return found;
}

std::optional<Signature> class_signature(const Clues& clues) {
    std::optional<Signature> found = iterator_of(clues);
    for (const Method& there : clues.declared.methods)
        for (const Method& back : clues.declared.methods)
            if (!found && are_there_and_back(there, back, clues)) found = round_trip_of(there, back, clues);
    if (found) take_stated_names(found->params, clues);
    return found;
}

void settle_by_kind(Problem& problem) {
    const Signature& signature = problem.signature;
    for (const Implied& implied : implied_sentences) {
        if (signature.kind != implied.kind && signature.params[0].type.scalar != implied.nodes) continue;
        for (const std::vector<std::string>* sentences : {&problem.constraints, &problem.promises})
            for (const std::string& sentence : *sentences)
                if (mentions(sentence, implied.words)) problem.settled.push_back(sentence);
    }
}

Signature method_signature(Method method, const Clues& clues) {
    require_known_types(method);
    if (!constructor_of(clues.declared, scan::npos).params.empty())
        throw Error(clues.declared.class_name +
                    " is a design problem whose examples are no list of calls; it cannot be judged");
    const auto has_sign = [&](const KindSign& sign) { return has_sign_of(sign, method, clues); };
    const KindSign* sign = std::find_if(std::begin(kind_signs), std::end(kind_signs), has_sign);
    Signature signature = sign == std::end(kind_signs) ? signature_of_values(std::move(method), clues)
                                                       : signature_by(*sign, std::move(method), clues);
    take_stated_names(signature.params, clues);
    return signature;
}

}  // namespace tckit
