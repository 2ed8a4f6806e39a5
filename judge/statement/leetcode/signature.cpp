#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/escape.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

using Texts = std::vector<std::string_view>;

constexpr std::string_view round_trips[][2] = {{"serialize", "deserialize"}, {"encode", "decode"}};
const PhraseList node_words = {"linked list", "linked-list", "binary tree", "search tree",
                               "Node.val",    "链表",        "二叉"};

bool is_wholly_typed(const Method& method) {
    const auto is_typed = [](const Parameter& param) { return param.type != untyped; };
    return method.foreign_type.empty() && method.returns != untyped &&
           std::all_of(method.params.begin(), method.params.end(), is_typed);
}

// A method with no parameters is the user's own test.
bool is_entry(const Method& method) {
    return !method.is_called && !method.params.empty();
}

void require_own_types(const Method& method) {
    if (!method.foreign_type.empty())
        throw Error(cited(method.name) + " has the type " + cited(method.foreign_type) +
                    "; a problem with a node or an interface of its own cannot be judged");
}

void require_judgeable(const Method& method, const Declared& declared) {
    require_own_types(method);
    for (const auto& [there, back] : round_trips)
        if ((method.name == there || method.name == back) &&
            position_of(declared.methods, method.name == there ? back : there) != scan::npos)
            throw Error("a round trip through " + cited(there) + " and " + cited(back) + " cannot be judged");
}

Signature plain_signature(const Method& method, const Declared& declared, const Site& site) {
    if (method.params.empty())
        throw Error(cited(method.name) + " takes nothing; a hidden API cannot be judged");
    const bool is_void = method.returns.scalar == Scalar::Void;
    if (is_void && !method.params[0].type.is_array() && !method.params[0].type.is_linked())
        throw Error(cited(method.name) + " returns nothing, and cannot change its first argument");
    return {declared.class_name, method.name, method.params,
            method.returns,      &site,       is_void ? Answer::FirstArgument : Answer::Returned};
}

// The last that takes so many arguments, or any number for npos. It need not be declared.
Method constructor_of(const Declared& declared, std::size_t arguments) {
    Method found = {declared.class_name, {}, {Scalar::Void}};
    for (const Method& method : declared.methods)
        if (method.name == declared.class_name &&
            (method.params.size() == arguments || arguments == scan::npos))
            found = method;
    return found;
}

// The narrowest of Python's types that all of these are literals of.
std::optional<Type> type_shown_by(const Texts& texts) {
    const auto is_hollow = [](std::string_view text) { return text.find_first_not_of("[], ") == scan::npos; };
    if (std::all_of(texts.begin(), texts.end(), is_hollow)) return std::nullopt;
    for (std::uint8_t depth = 0; depth <= 4; ++depth) {
        for (const Scalar scalar :
             {Scalar::Void, Scalar::Long, Scalar::Double, Scalar::Boolean, Scalar::String}) {
            const Type type = {scalar, depth};
            const auto fits = [&](std::string_view text) {
                return read_literal(text, type, Dialect::Json).value;
            };
            if ((scalar != Scalar::Void || depth == 0) && std::all_of(texts.begin(), texts.end(), fits))
                return type;
        }
    }
    return std::nullopt;
}

// An array may be a list or a tree, and a number may be a node. Only LeetCode's own names tell.
void settle(Type& type, const Texts& texts, const std::string& name, std::string_view prose) {
    if (type != untyped) return;
    std::optional<Type> shown = type_shown_by(texts);
    if (mentions(prose, node_words)) {
        if ((shown && shown->is_array()) || name == "p" || name == "q" || name == "target" || name == "node")
            shown.reset();
        if (name.starts_with("root")) shown = Type{Scalar::TreeNode};
        if (name.starts_with("head")) shown = Type{Scalar::ListNode};
    }
    if (!shown) throw Error("the examples do not settle the type of " + name + "; annotate it in the source");
    type = *shown;
}

// What the examples give for each of a method's parameters, and last for its result.
struct Columns : std::vector<Texts> {
    explicit Columns(const Method& method) : vector(method.params.size() + 1) {}

    void add(const std::vector<Field>& args, const Field* result) {
        for (std::size_t i = 0; i < std::min(args.size(), size() - 1); ++i) at(i).push_back(args[i].text);
        if (result != nullptr) back().push_back(result->text);
    }

    void settle_types(Method& method, std::string_view prose) const {
        for (std::size_t i = 0; i + 1 < size(); ++i)
            settle(method.params[i].type, at(i), method.params[i].name, prose);
        settle(method.returns, back(), "the result of " + method.name, prose);
    }
};

bool is_call_of(const Field& call, const std::string& name) {
    return call.text == '"' + name + '"';
}

bool is_run_of_calls(const Sample& sample, const Declared& declared) {
    if (sample.input.size() != 2 || !sample.input[1].text.starts_with('[')) return false;
    const std::vector<Field> calls = items_of(sample.input[0].text);
    const auto is_second = [&](const Method& method) {
        return calls.size() > 1 && is_call_of(calls[1], method.name);
    };
    return (!calls.empty() && is_call_of(calls[0], declared.class_name)) ||
           (sample.input[0].name.empty() &&
            std::any_of(declared.methods.begin(), declared.methods.end(), is_second));
}

// Whether the examples call it. They also settle its types.
bool settle_by_calls(Method& method, const Page& page, std::string_view prose) {
    Columns columns(method);
    bool is_called = false;
    for (const Sample& sample : page.samples) {
        if (sample.input.size() != 2 || sample.output.empty()) continue;
        const std::vector<Field> calls = items_of(sample.input[0].text);
        const std::vector<Field> tuples = items_of(sample.input[1].text);
        const std::vector<Field> results = items_of(sample.output[0].text);
        for (std::size_t i = 0; i < calls.size(); ++i) {
            if (!is_call_of(calls[i], method.name)) continue;
            is_called = true;
            if (i < tuples.size() && i < results.size()) columns.add(items_of(tuples[i].text), &results[i]);
        }
    }
    if (!is_called) return false;
    require_own_types(method);
    columns.settle_types(method, prose);
    return true;
}

// A public method that neither the examples nor the story name is the user's own.
Signature fitted_design(const Declared& declared, const Page& page, std::string_view prose) {
    const std::vector<Field> tuples = items_of(page.samples[0].input[1].text);
    std::vector<Method> methods = {
        constructor_of(declared, tuples.empty() ? 0 : items_of(tuples[0].text).size())};
    settle_by_calls(methods.front(), page, prose);
    for (Method method : declared.methods)
        if (position_of(methods, method.name) == scan::npos &&
            (settle_by_calls(method, page, prose) ||
             (is_wholly_typed(method) && contains(prose, method.name + "("))))
            methods.push_back(std::move(method));
    for (Method& method : methods) method.is_called = false;
    return design_signature(declared.class_name, std::move(methods), leetcode);
}

int rank_of(const Method& method, const Sample& sample) {
    const auto has_name = [](const Field& field, const Parameter& param) { return field.name == param.name; };
    const std::vector<Field> input = in_order(sample.input, method.params);
    const bool has_names =
        std::equal(input.begin(), input.end(), method.params.begin(), method.params.end(), has_name);
    return (is_entry(method) ? 4 : 0) + (has_names ? 2 : 0) + (input.size() == method.params.size() ? 1 : 0);
}

// Of variants such as twoSum and twoSumSlow, the site calls the one with the plain name.
std::vector<const Method*> likeliest_first(const Declared& declared, const Sample& sample) {
    std::vector<const Method*> methods;
    for (int wanted = 7; wanted >= 0; --wanted) {
        const std::size_t best = methods.size();
        for (const Method& method : declared.methods) {
            if (rank_of(method, sample) != wanted || method.name == declared.class_name ||
                method.name == "main")
                continue;
            methods.push_back(&method);
            if (methods[best]->name.starts_with(method.name)) std::swap(methods[best], methods.back());
        }
    }
    return methods;
}

// The examples may have a value that the method does not get: where a cycle starts, or the list of a node.
void add_hidden(Method& method, const Sample& sample) {
    std::vector<Parameter>& params = method.params;
    const std::vector<Field>& input = sample.input;
    if (input.size() == 2 && params.size() == 1 && params[0].type == Type{Scalar::ListNode}) {
        if (input[1].name == "pos" && method.returns.is_linked())
            throw Error(cited(method.name) +
                        " returns a node of a list with a cycle, which cannot be judged");
        if (input[1].name == "pos") params.push_back({"pos", {Scalar::Int}, Passing::CycleAt});
        if (input[1].name == "node" && method.returns.scalar == Scalar::Void)
            params = {{"head", params[0].type, Passing::Withheld},
                      {"node", {Scalar::Int}, Passing::NodeByValue}};
    }
    if (input.size() > params.size() && sample.stray == nullptr)
        throw Error("the examples give " + counted(input.size(), "value") + ", but " + cited(method.name) +
                    " takes " + std::to_string(params.size()) +
                    "; a hidden API, or values that the site joins into one, cannot be judged");
}

// The constraints speak of the statement's names, whatever the user has called the parameters.
void take_stated_names(std::vector<Parameter>& params, const Sample& sample, bool is_typed,
                       std::string_view prose) {
    const std::vector<Field> input = in_order(sample.input, params);
    for (std::size_t i = 0; i < input.size() && input.size() == params.size(); ++i) {
        if (input[i].name.empty() || position_of(params, input[i].name) != scan::npos) continue;
        if (!is_typed && contains(prose, " API"))
            throw Error("the examples give " + cited(input[i].name) +
                        " to a hidden API, which cannot be judged");
        for (std::string_view rest = prose; !rest.empty(); scan::take_front(rest, 1))
            if (scan::take_word(rest) == input[i].name) params[i].name = input[i].name;
    }
}

Signature fitted_method(Method method, const Declared& declared, const Page& page, std::string_view prose) {
    require_judgeable(method, declared);
    if (const std::size_t constructor = position_of(declared.methods, declared.class_name);
        constructor != scan::npos && !declared.methods[constructor].params.empty())
        throw Error(declared.class_name +
                    " is a design problem whose examples are no list of calls; it cannot be judged");
    const Sample& first = page.samples[0];
    const bool is_typed = is_wholly_typed(method);
    std::vector<Parameter>& params = method.params;
    if (params.size() == 1 && params[0].name == "head") settle(params[0].type, {}, "head", prose);
    add_hidden(method, first);
    Columns columns(method);
    for (const Sample& sample : page.samples)
        columns.add(in_order(sample.input, params), sample.output.empty() ? nullptr : sample.output.data());
    columns.settle_types(method, prose);

    const auto is_node_value = [&](Type type, const Texts& texts) {
        return type == Type{Scalar::TreeNode} && params[0].type == type && !texts.empty() &&
               texts[0].find_first_not_of("-0123456789") == scan::npos;
    };
    for (std::size_t i = 1; i < params.size(); ++i)
        if (is_node_value(params[i].type, columns[i]))
            params[i] = {params[i].name, {Scalar::Int}, Passing::NodeByValue};
    Signature signature = plain_signature(method, declared, leetcode);
    if (is_node_value(method.returns, columns.back())) signature.answer = Answer::NodeValue;
    if (first.output.size() == 2 && method.returns.is_integer() && params[0].type.is_array())
        signature.answer = Answer::FirstK;
    take_stated_names(signature.params, first, is_typed, prose);
    return signature;
}

void read_examples_by(Signature signature, const Document& document, const Page& page, Problem& problem) {
    problem.examples.clear();
    for (const Sample& sample : page.samples) {
        const std::string name =
            "example " + std::to_string(leetcode.first_example + std::ssize(problem.examples));
        problem.examples.push_back(case_of(document, sample, signature, name));
        if (!problem.examples.back().expected) throw TextFault(sample.start, name + " has no output");
    }
    problem.signature = std::move(signature);
}

}  // namespace

void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem) {
    const std::string prose = problem.description + "\n" + joined(problem.constraints, "\n");
    const Sample& first = page.samples[0];
    if (is_run_of_calls(first, declared))
        return read_examples_by(fitted_design(declared, page, prose), document, page, problem);
    const std::vector<const Method*> methods = likeliest_first(declared, first);
    if (methods.empty()) throw Error(declared.class_name + " has no public method; paste the starter code");
    std::exception_ptr failure;
    for (std::size_t i = 0; i < methods.size(); ++i) {
        // A helper that happens to fit must not stand in for the method that does not.
        if (is_entry(*methods[0]) && !is_entry(*methods[i])) break;
        try {
            read_examples_by(fitted_method(*methods[i], declared, page, prose), document, page, problem);
        } catch (const Error&) {
            if (!failure) failure = std::current_exception();
            continue;
        }
        if (i + 1 < methods.size() && rank_of(*methods[i + 1], first) == rank_of(*methods[i], first))
            problem.warnings.push_back(
                document.note(cited(methods[i]->name) + " is judged, not " + cited(methods[i + 1]->name)));
        return;
    }
    std::rethrow_exception(failure);
}

Signature signature_in_source(const std::string& name, const Declared& declared, const Site& site) try {
    std::vector<Method> methods = {constructor_of(declared, scan::npos)};
    const bool is_design = !methods[0].params.empty() || !declared.class_name.starts_with(site.usual_class);
    if (!is_design) methods.clear();
    for (const Method& method : declared.methods)
        if (method.name != declared.class_name && method.name != "main" &&
            (is_design ? !method.is_called || is_wholly_typed(method) : is_entry(method)))
            methods.push_back(method);
    if (is_design ? methods.size() < 2 : methods.size() != 1)
        throw Error("which method of " + declared.class_name +
                    " is the problem's? Save its statement beside this file");
    for (const Method& method : methods) {
        require_judgeable(method, declared);
        if (!is_wholly_typed(method))
            throw Error("the types of " + cited(method.name) +
                        " are not known; annotate them, or save the statement beside this file");
    }
    return is_design ? design_signature(declared.class_name, std::move(methods), site)
                     : plain_signature(methods[0], declared, site);
} catch (const Error& error) {
    throw Error(printable_line(name) + ": " + error.what());
}

Declared declared_as(const Signature& signature) {
    if (signature.is_design()) return {signature.class_name, signature.methods};
    Method method{signature.method, {}, signature.returns};
    for (const Parameter& param : signature.params) {
        if (param.passing == Passing::Plain) method.params.push_back(param);
        if (param.passing == Passing::NodeByValue)
            method.params.push_back({param.name, signature.params[0].type});
    }
    return {signature.class_name, {method}};
}

}  // namespace tckit
