// Which of a class's methods the site calls.
#include <algorithm>

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "statement/leetcode/fitting.h"

namespace tckit {
namespace {

// No method of the site's has one of the first. A title need not have the second.
constexpr std::string_view variant_words[] = {"alt",   "bf",  "brute", "bruteforce", "helper",
                                              "naive", "old", "slow",  "test",       "wrapper"};
constexpr std::string_view filler_words[] = {"a", "find", "get", "in", "is", "of", "the", "to"};

// A method with no parameters is the user's own test.
bool is_entry(const Method& method) {
    return !method.is_called && !method.params.empty();
}

// ---- A design problem

bool is_call_of(const Field& call, const std::string& name) {
    return call.text == '"' + name + '"';
}

bool is_run_of_calls(const Sample& sample, const Declared& declared) {
    if (sample.input.size() != 2 || !sample.input[1].text.starts_with('[')) return false;
    std::string_view rest = sample.input[0].text;
    if (!scan::take_mark(rest, '[')) return false;
    const std::vector<Field> calls = take_fields(rest = rest.substr(0, 400));
    const auto is_second = [&](const Method& method) {
        return calls.size() > 1 && is_call_of(calls[1], method.name);
    };
    return (!calls.empty() && is_call_of(calls[0], declared.class_name)) ||
           (sample.input[0].name.empty() && any_item(declared.methods, is_second));
}

// Whether the examples call it. They also settle its types.
bool settle_by_calls(Method& method, const Clues& clues) {
    Columns columns(method);
    bool is_called = false;
    for (const Sample& sample : clues.samples) {
        if (sample.input.size() != 2 || sample.output.empty() ||
            !contains(sample.input[0].text, '"' + method.name + '"'))
            continue;
        is_called = true;
        if (is_wholly_typed(method)) break;
        const std::vector<Field> calls = items_of(sample.input[0].text);
        const std::vector<Field> tuples = items_of(sample.input[1].text);
        const std::vector<Field> results = items_of(sample.output[0].text);
        for (std::size_t i = 0; i < std::min({calls.size(), tuples.size(), results.size()}); ++i)
            if (is_call_of(calls[i], method.name)) columns.add(items_of(tuples[i].text), &results[i]);
    }
    if (!is_called) return false;
    require_known_types(method);
    columns.settle_types(method, clues.prose);
    return true;
}

// A public method that neither the examples nor the story name is the user's own.
Signature fitted_design(const Clues& clues) {
    const std::vector<Field> tuples = items_of(clues.samples[0].input[1].text);
    std::vector<Method> methods = {
        constructor_of(clues.declared, tuples.empty() ? 0 : items_of(tuples[0].text).size())};
    settle_by_calls(methods.front(), clues);
    for (Method method : clues.declared.methods)
        if (position_of(methods, method.name) == scan::npos &&
            (settle_by_calls(method, clues) ||
             (is_wholly_typed(method) && contains(clues.prose, method.name + "("))))
            methods.push_back(std::move(method));
    for (Method& method : methods) method.is_called = false;
    return design_signature(clues.declared.class_name, std::move(methods), leetcode);
}

// ---- One method among several

// In small letters: max, gap and 2 of maxGap_2.
std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < name.size(); ++at) {
        const char c = name[at], before = scan::at(name, at - 1);
        if ((scan::is_upper(c) && !scan::is_upper(before)) || scan::is_letter(c) != scan::is_letter(before))
            words.emplace_back();
        if (scan::is_letter(c) || scan::is_digit(c)) words.back() += scan::to_lower(c);
    }
    std::erase(words, "");
    return words;
}

// How many of a name's words start one of the text's, and how many do not.
std::pair<int, int> match_with(const std::string& name, const std::string& text) {
    const std::vector<std::string> words = words_of_name(text);
    std::pair<int, int> counts;
    for (const std::string& word : words_of_name(name)) {
        if (has_item(filler_words, word)) continue;
        ++(any_item(words, [&](const std::string& one) { return one.starts_with(word); }) ? counts.first
                                                                                          : counts.second);
    }
    return counts;
}

// The title settles it for a name of several words that are all in it, which another method may merely wrap.
// It does not if another has a word of the title, or could be named after the story.
const Method* method_in_title(const std::vector<const Method*>& methods, const Problem& problem) {
    const Method* found = nullptr;
    for (const Method* method : methods) {
        const auto [in_title, beyond] = match_with(method->name, problem.title);
        const bool is_spelled = in_title > 1 && beyond == 0;
        const bool is_rival =
            !method->is_called && (in_title > 0 || match_with(method->name, problem.description).second == 0);
        if (is_spelled ? found != nullptr : is_rival) return nullptr;
        if (is_spelled) found = method;
    }
    return found;
}

template <class Test>
void drop_unless_all(std::vector<const Method*>& methods, Test is_dropped) {
    if (!every_item(methods, is_dropped)) std::erase_if(methods, is_dropped);
}

// Of those that fit the examples. To judge the wrong one could pass a wrong solution, so a guess is refused.
const Method& the_sites_method(std::vector<const Method*> methods, const Declared& declared,
                               const Problem& problem) {
    drop_unless_all(methods, [](const Method* method) {
        return any_item(words_of_name(method->name),
                        [](const std::string& word) { return has_item(variant_words, word); });
    });
    const std::vector<const Method*> all = methods;
    std::erase_if(methods, [&](const Method* variant) {  // twoSum2 of twoSum
        return any_item(all, [&](const Method* plain) {
            return variant->name.starts_with(plain->name) && variant->name != plain->name &&
                   (!plain->is_called || scan::is_digit(variant->name.back()));
        });
    });
    if (const Method* titled = method_in_title(methods, problem)) return *titled;
    drop_unless_all(methods, [](const Method* method) { return method->is_called; });
    if (every_item(methods, [&](const Method* method) { return method->name == methods[0]->name; }))
        return *methods[0];
    throw Error("which of " +
                joined(mapped(methods, [](const Method* method) { return cited(method->name); }), ", ") +
                " is the problem's? Name it after the file, as in FILE:" + declared.class_name + "." +
                methods[0]->name + ", or make the others private");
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

// The first is the one whose misfit says most.
std::vector<const Method*> likeliest_first(const Declared& declared, const Sample& sample) {
    const auto rank_of = [&](const Method* method) {
        const auto has_name = [](const Field& field, const Parameter& param) {
            return field.name == param.name;
        };
        const std::vector<Field> input = in_order(sample.input, method->params);
        const bool has_names =
            std::equal(input.begin(), input.end(), method->params.begin(), method->params.end(), has_name);
        return (is_entry(*method) ? 4 : 0) + (has_names ? 2 : 0) +
               (input.size() == method->params.size() ? 1 : 0);
    };
    std::vector<const Method*> methods;
    for (int rank = 7; rank >= 0; --rank)
        for (const Method& method : declared.methods)
            if (rank_of(&method) == rank && method.name != declared.class_name && method.name != "main")
                methods.push_back(&method);
    return methods;
}

void fit_method(const Document& document, const Page& page, const Clues& clues, Problem& problem) {
    const std::vector<const Method*> methods = likeliest_first(clues.declared, page.samples[0]);
    if (methods.empty())
        throw Error(clues.declared.class_name + " has no public method; paste the starter code");
    std::vector<const Method*> fitting;
    std::exception_ptr failure;
    for (const Method* method : methods) {
        // A helper that happens to fit must not stand in for the method that does not.
        if (fitting.empty() && is_entry(*methods[0]) && !is_entry(*method) && !method->params.empty())
            continue;
        try {
            read_examples_by(method_signature(*method, clues), document, page, problem);
            fitting.push_back(method);
        } catch (const Error&) {
            if (!failure) failure = std::current_exception();
        }
    }
    if (fitting.empty()) std::rethrow_exception(failure);
    const Method& chosen = the_sites_method(fitting, clues.declared, problem);
    if (methods.size() > 1) read_examples_by(method_signature(chosen, clues), document, page, problem);
    for (const Method* other : fitting)
        if (other->name != chosen.name && !other->is_called)
            problem.warnings.push_back(
                document.note(cited(chosen.name) + " is judged, not " + cited(other->name)));
}

}  // namespace

void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem) {
    const std::string prose = problem.description + "\n" + joined(problem.constraints, "\n");
    const Declared settled = with_site_classes(declared, prose);
    const Clues clues = {settled, page.samples, prose};
    const std::optional<Signature> of_class =
        is_run_of_calls(page.samples[0], settled) ? fitted_design(clues) : class_signature(clues);
    of_class ? read_examples_by(*of_class, document, page, problem)
             : fit_method(document, page, clues, problem);
}

Signature signature_in_source(const std::string& name, const Declared& declared, const Site& site) try {
    if (std::optional<Signature> round_trip = class_signature({declared})) return std::move(*round_trip);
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
        require_known_types(method);
        if (!is_wholly_typed(method))
            throw Error("the types of " + cited(method.name) +
                        " are not known; annotate them, or save the statement beside this file");
    }
    return is_design ? design_signature(declared.class_name, std::move(methods), site)
                     : method_signature(methods[0], {declared});
} catch (const Error& error) {
    throw Error(printable_line(name) + ": " + error.what());
}

Declared declared_as(const Signature& signature) {
    return {signature.class_name, mapped(heads_of(signature), as_declared)};
}

}  // namespace tckit
