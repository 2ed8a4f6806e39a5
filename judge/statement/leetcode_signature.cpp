#include "statement/leetcode_page.h"

#include <algorithm>

#include "base/escape.h"
#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_reader.h"
#include "statement/leetcode.h"
#include "statement/statement.h"
#include "statement/wording.h"

namespace tckit {
namespace {

using Texts = std::vector<std::string_view>;

constexpr std::string_view round_trips[][2] = {{"serialize", "deserialize"}, {"encode", "decode"}};

const Method* method_named(const std::vector<Method>& methods, std::string_view name) {
    const auto found =
        std::find_if(methods.begin(), methods.end(), [&](const Method& one) { return one.name == name; });
    return found == methods.end() ? nullptr : &*found;
}

bool is_wholly_typed(const Method& method) {
    const auto is_typed = [](const Parameter& param) { return param.type != untyped; };
    return method.foreign_type.empty() && method.returns != untyped &&
           std::all_of(method.params.begin(), method.params.end(), is_typed);
}

// A method with no parameters is the user's own test.
bool is_entry(const Method& method) {
    return !method.is_called && !method.params.empty();
}

// Why the method cannot be the problem's, or "".
std::string objection_to(const Method& method, const Declared& declared) {
    if (!method.foreign_type.empty())
        return cited(method.name) + " has the type " + cited(method.foreign_type) +
               "; a problem with a node or an interface of its own cannot be judged";
    for (const auto& pair : round_trips)
        if ((method.name == pair[0] || method.name == pair[1]) &&
            method_named(declared.methods, pair[0]) != nullptr &&
            method_named(declared.methods, pair[1]) != nullptr)
            return "a round trip through " + cited(pair[0]) + " and " + cited(pair[1]) + " cannot be judged";
    return "";
}

// Also gives a void method its answer.
std::string objection_to(Signature& signature) {
    if (signature.params.empty())
        return cited(signature.method) + " takes nothing; a hidden API cannot be judged";
    if (signature.returns.scalar != Scalar::Void) return "";
    signature.answer = Answer::FirstArgument;
    const Type first = signature.params[0].type;
    return first.is_array() || first.is_linked()
               ? ""
               : cited(signature.method) + " returns nothing, and cannot change its first argument";
}

// The constructor comes first, whether it is declared or not.
std::vector<Method> constructor_of(const Declared& declared, std::size_t arguments) {
    std::vector<Method> found = {{declared.class_name, {}, {Scalar::Void}}};
    for (const Method& method : declared.methods)
        if (method.name == declared.class_name &&
            (method.params.size() == arguments || arguments == scan::npos))
            found = {method};
    return found;
}

bool is_bare_integer(std::string_view text) {
    return text.find_first_not_of("-0123456789") == scan::npos;
}

// The narrowest of Python's types that all of these are literals of.
std::optional<Type> type_shown_by(const Texts& texts) {
    if (std::all_of(texts.begin(), texts.end(),
                    [](std::string_view text) { return text.find_first_not_of("[], ") == scan::npos; }))
        return std::nullopt;
    for (Type type; type.depth <= 4; ++type.depth) {
        for (const Scalar scalar :
             {Scalar::Void, Scalar::Long, Scalar::Double, Scalar::Boolean, Scalar::String}) {
            type.scalar = scalar;
            const auto fits = [&](std::string_view text) {
                return read_literal(text, type, Dialect::Json).value.has_value();
            };
            if ((scalar != Scalar::Void || type.depth == 0) && std::all_of(texts.begin(), texts.end(), fits))
                return type;
        }
    }
    return std::nullopt;
}

class ExampleFitter {
public:
    ExampleFitter(const Document& document, const Page& page, const Declared& declared, Problem& problem)
        : document_(document),
          samples_(page.samples),
          first_(page.samples.front()),
          declared_(declared),
          problem_(problem),
          prose_(problem.description + "\n" + joined(problem.constraints, "\n")) {}

    void run() {
        if (is_run_of_calls()) return read_by(design());
        const std::vector<const Method*> methods = likeliest_first();
        if (methods.empty()) refuse(declared_.class_name + " has no public method; paste the starter code");
        std::string failure;
        for (std::size_t i = 0; i < methods.size(); ++i) try {
                read_by(plain(*methods[i]));
                if (i + 1 < methods.size() && rank(*methods[i + 1]) == rank(*methods[i]))
                    problem_.warnings.push_back(document_.note(cited(methods[i]->name) + " is judged, not " +
                                                               cited(methods[i + 1]->name)));
                return;
            } catch (const Error& error) {
                if (failure.empty()) failure = error.what();
                // A helper that happens to fit must not stand in for the method that does not.
                if (i + 1 < methods.size() && is_entry(*methods[0]) && !is_entry(*methods[i + 1])) break;
            }
        throw Error(failure);
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw document_.error_at(first_.start, cause);
    }

    void require_none(const std::string& objection) const {
        if (!objection.empty()) refuse(objection);
    }

    void read_by(Signature signature) {
        std::vector<Case> examples;
        for (const Sample& sample : samples_) {
            const int number = leetcode.first_example + static_cast<int>(examples.size());
            examples.push_back(case_of(document_, sample, signature, "example " + std::to_string(number)));
            if (!examples.back().expected)
                throw document_.error_at(sample.start, examples.back().name + " has no output");
        }
        problem_.signature = std::move(signature);
        problem_.examples = std::move(examples);
    }

    // An array may be a list or a tree, and a number may be a node. Only LeetCode's own names tell.
    void settle(Type& type, const Texts& texts, const std::string& name) const {
        if (type != untyped) return;
        std::optional<Type> shown = type_shown_by(texts);
        if (mentions(prose_, {"linked list", "linked-list", "binary tree", "search tree", "Node.val", "链表",
                              "二叉"})) {
            if (!shown || shown->is_array() ||
                mentions(" " + name + " ", {" p ", " q ", " target ", " node "}))
                shown.reset();
            if (name.starts_with("root")) shown = Type{Scalar::TreeNode};
            if (name.starts_with("head")) shown = Type{Scalar::ListNode};
        }
        if (!shown) refuse("the examples do not settle the type of " + name + "; annotate it in the source");
        type = *shown;
    }

    bool is_run_of_calls() const {
        if (first_.input.size() != 2) return false;
        const std::vector<Field> calls = items_of(first_.input[0].text);
        if (calls.empty() || !first_.input[1].text.starts_with('[')) return false;
        const auto calls_at = [&](std::size_t i, const std::string& name) {
            return i < calls.size() && calls[i].text == '"' + name + '"';
        };
        const auto is_second = [&](const Method& method) { return calls_at(1, method.name); };
        return calls_at(0, declared_.class_name) ||
               (first_.input[0].name.empty() &&
                std::any_of(declared_.methods.begin(), declared_.methods.end(), is_second));
    }

    // Whether the examples call it. They also settle its types.
    bool settle_by_calls(Method& method) const {
        std::vector<Texts> columns(method.params.size() + 1);
        bool is_called = false;
        for (const Sample& sample : samples_) {
            if (sample.input.size() != 2 || sample.output.empty()) continue;
            const std::vector<Field> calls = items_of(sample.input[0].text);
            const std::vector<Field> tuples = items_of(sample.input[1].text);
            const std::vector<Field> results = items_of(sample.output[0].text);
            for (std::size_t i = 0; i < calls.size(); ++i) {
                if (calls[i].text != '"' + method.name + '"') continue;
                is_called = true;
                if (i >= tuples.size() || i >= results.size()) continue;
                const std::vector<Field> args = items_of(tuples[i].text);
                for (std::size_t k = 0; k < std::min(args.size(), method.params.size()); ++k)
                    columns[k].push_back(args[k].text);
                columns.back().push_back(results[i].text);
            }
        }
        if (!is_called) return false;
        if (!method.foreign_type.empty()) refuse(objection_to(method, declared_));
        for (std::size_t k = 0; k < method.params.size(); ++k)
            settle(method.params[k].type, columns[k], method.params[k].name);
        settle(method.returns, columns.back(), "the result of " + method.name);
        return true;
    }

    // A public method that neither the examples nor the story name is the user's own.
    Signature design() const {
        const std::vector<Field> tuples = items_of(first_.input[1].text);
        std::vector<Method> methods =
            constructor_of(declared_, tuples.empty() ? 0 : items_of(tuples[0].text).size());
        settle_by_calls(methods.front());
        for (Method method : declared_.methods) {
            if (method_named(methods, method.name) != nullptr) continue;
            if (settle_by_calls(method) || (is_wholly_typed(method) && contains(prose_, method.name + "(")))
                methods.push_back(std::move(method));
        }
        for (Method& method : methods) method.is_called = false;
        return design_signature(declared_.class_name, std::move(methods), leetcode);
    }

    int rank(const Method& method) const {
        const auto has_name = [](const Field& field, const Parameter& param) {
            return field.name == param.name;
        };
        const std::vector<Field> input = in_order(first_.input, method.params);
        const bool has_names =
            std::equal(input.begin(), input.end(), method.params.begin(), method.params.end(), has_name);
        return (is_entry(method) ? 4 : 0) + (has_names ? 2 : 0) +
               (input.size() == method.params.size() ? 1 : 0);
    }

    // Of variants such as twoSum and twoSumSlow, the site calls the one with the plain name.
    std::vector<const Method*> likeliest_first() const {
        std::vector<const Method*> methods;
        for (int wanted = 7; wanted >= 0; --wanted) {
            const std::size_t best = methods.size();
            for (const Method& method : declared_.methods) {
                if (rank(method) != wanted || method.name == declared_.class_name || method.name == "main")
                    continue;
                methods.push_back(&method);
                if (methods[best]->name.starts_with(method.name)) std::swap(methods[best], methods.back());
            }
        }
        return methods;
    }

    // The examples may have a value that the method does not get: where a cycle starts, or the list of a
    // node.
    void add_hidden(std::vector<Parameter>& params, const Method& method) const {
        const std::vector<Field>& input = first_.input;
        if (input.size() == 2 && params.size() == 1 && params[0].type == Type{Scalar::ListNode}) {
            if (input[1].name == "pos")
                params.push_back({"pos", {Scalar::Int}, Passing::CycleAt});
            else if (input[1].name == "node" && method.returns.scalar == Scalar::Void)
                params = {{"head", params[0].type, Passing::Withheld},
                          {"node", {Scalar::Int}, Passing::NodeByValue}};
        }
        if (input.size() > params.size() && first_.stray == nullptr)
            refuse("the examples give " + counted(input.size(), "value") + ", but " + cited(method.name) +
                   " takes " + std::to_string(params.size()) +
                   "; a hidden API, or values that the site joins into one, cannot be judged");
    }

    Signature plain(const Method& method) const {
        require_none(objection_to(method, declared_));
        if (const Method* constructor = method_named(declared_.methods, declared_.class_name);
            constructor != nullptr && !constructor->params.empty())
            refuse(declared_.class_name +
                   " is a design problem whose examples are no list of calls; it cannot be judged");
        Signature signature{declared_.class_name, method.name, method.params, method.returns, &leetcode};
        std::vector<Parameter>& params = signature.params;
        if (params.size() == 1 && params[0].name == "head") settle(params[0].type, {}, "head");
        add_hidden(params, method);
        std::vector<Texts> columns(params.size() + 1);
        for (const Sample& sample : samples_) {
            const std::vector<Field> input = in_order(sample.input, params);
            for (std::size_t i = 0; i < std::min(input.size(), params.size()); ++i)
                columns[i].push_back(input[i].text);
            if (!sample.output.empty()) columns.back().push_back(sample.output[0].text);
        }
        const auto is_node_value = [&](Type type, const Texts& texts) {
            return type == Type{Scalar::TreeNode} && params[0].type == type && !texts.empty() &&
                   is_bare_integer(texts[0]);
        };
        for (std::size_t i = 0; i < params.size(); ++i) {
            settle(params[i].type, columns[i], params[i].name);
            if (i > 0 && is_node_value(params[i].type, columns[i]))
                params[i] = {params[i].name, {Scalar::Int}, Passing::NodeByValue};
        }
        settle(signature.returns, columns.back(), "the result of " + method.name);
        require_none(objection_to(signature));
        if (is_node_value(signature.returns, columns.back())) signature.answer = Answer::NodeValue;
        if (first_.output.size() == 2 && signature.returns.is_integer() && params[0].type.is_array())
            signature.answer = Answer::FirstK;
        take_stated_names(signature, is_wholly_typed(method));
        return signature;
    }

    // The constraints speak of the statement's names, whatever the user has called the parameters.
    void take_stated_names(Signature& signature, bool is_typed) const {
        const std::vector<Field> input = in_order(first_.input, signature.params);
        if (input.size() != signature.params.size()) return;
        for (std::size_t i = 0; i < input.size(); ++i) {
            const std::string name(input[i].name);
            if (name.empty() || name == signature.params[i].name || free_name(signature, name) != name)
                continue;
            if (!is_typed && contains(prose_, " API"))
                refuse("the examples give " + cited(name) + " to a hidden API, which cannot be judged");
            if (has_word(name)) signature.params[i].name = name;
        }
    }

    bool has_word(std::string_view word) const {
        for (std::string_view rest = prose_; !rest.empty(); scan::take_front(rest, 1))
            if (scan::take_word(rest) == word) return true;
        return false;
    }

    const Document& document_;
    const std::vector<Sample>& samples_;
    const Sample& first_;
    const Declared& declared_;
    Problem& problem_;
    std::string prose_;
};

}  // namespace

void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem) {
    ExampleFitter(document, page, declared, problem).run();
}

Signature signature_of(const std::string& name, const Declared& declared, const Site& site) {
    const auto refuse = [&](const std::string& cause) { throw Error(printable_line(name) + ": " + cause); };
    std::vector<Method> methods = constructor_of(declared, scan::npos);
    const bool is_design = !methods[0].params.empty() || !declared.class_name.starts_with(site.usual_class);
    if (!is_design) methods.clear();
    for (const Method& method : declared.methods)
        if (method.name != declared.class_name && method.name != "main" &&
            (is_design ? !method.is_called || is_wholly_typed(method) : is_entry(method)))
            methods.push_back(method);
    if (is_design ? methods.size() < 2 : methods.size() != 1)
        refuse("which method of " + declared.class_name +
               " is the problem's? Save its statement beside this file");
    for (const Method& method : methods) {
        if (const std::string objection = objection_to(method, declared); !objection.empty())
            refuse(objection);
        if (!is_wholly_typed(method))
            refuse("the types of " + cited(method.name) +
                   " are not known; annotate them, or save the statement beside this file");
    }
    if (is_design) return design_signature(declared.class_name, std::move(methods), site);
    Signature signature{declared.class_name, methods[0].name, methods[0].params, methods[0].returns, &site};
    if (const std::string objection = objection_to(signature); !objection.empty()) refuse(objection);
    return signature;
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
