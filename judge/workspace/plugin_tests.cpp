#include "workspace/plugin_tests.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "plugins/gettc.h"
#include "plugins/greed.h"
#include "plugins/test_code.h"

namespace tckit {
namespace {

constexpr std::size_t max_data_depth = 1;  // data/sys/

// N.out for N.in and the reverse; "" for any other name.
std::string partner_of(const std::string& path) {
    if (path.ends_with(".in")) return path.substr(0, path.size() - 2) + "out";
    return path.ends_with(".out") ? path.substr(0, path.size() - 3) + "in" : "";
}

// The halves of pairs in a folder and in those just below it, with 2 before 10.
std::vector<std::string> halves_in(const std::string& folder, std::size_t depth = 0) {
    std::vector<std::string> names = visible_names(folder);
    std::stable_sort(names.begin(), names.end(),
                     [](const std::string& a, const std::string& b) { return a.find('.') < b.find('.'); });
    std::vector<std::string> halves;
    for (const std::string& name : names) {
        const std::string path = path_in(folder, name);
        if (!partner_of(name).empty()) halves.push_back(path);
        if (depth == max_data_depth || !is_folder(path)) continue;
        for (std::string& half : halves_in(path, depth + 1)) halves.push_back(std::move(half));
    }
    return halves;
}

// A pair is read by way of its N.in, so its N.out adds nothing.
void add_pair(const std::string& half, const Signature& signature, std::vector<FiledCase>& cases) {
    const std::string partner = partner_of(half);
    if (!path_exists(partner))
        throw Error(half + ":1: this test is half of a pair, and " + partner + " is missing");
    if (half.ends_with(".out")) return;
    std::vector<Type> types;
    types.reserve(signature.params.size());
    for (const Parameter& param : signature.params) types.push_back(param.type);
    const std::string group = last_name_of(folder_of(half));
    const bool has_group = !group.empty() && !group.starts_with(signature.class_name);
    cases.push_back({{(has_group ? group : "data") + " " + stem_of(half),
                      read_gettc_values(half, read_regular_file(half), types),
                      read_gettc_values(partner, read_regular_file(partner), {signature.returns})[0], "", 1},
                     half});
}

}  // namespace

std::optional<std::string> gettc_folder(const std::string& near, const std::string& class_name) {
    const std::string above = folder_above(near);
    for (const std::string& root : {near, path_in(near, class_name), above, folder_above(above)}) {
        const std::string page = path_in(root, "prob/" + class_name);
        if (path_exists(page + ".html") || path_exists(page + ".md") ||
            (is_folder(path_in(root, "data")) && last_name_of(real_path(root)) == class_name))
            return root;
    }
    return std::nullopt;
}

std::vector<std::string> plugin_tests_near(const std::string& file, const std::string& class_name) {
    std::vector<std::string> paths;
    const std::string samples = path_in(folder_of(file), class_name + ".sample");
    if (path_exists(samples)) paths.push_back(samples);
    const std::optional<std::string> root = gettc_folder(folder_of(file), class_name);
    if (root && is_folder(path_in(*root, "data"))) paths.push_back(path_in(*root, "data"));
    return paths;
}

bool holds_plugin_tests(const std::string& path) {
    if (!is_folder(path)) return path.ends_with(".sample") || path_exists(partner_of(path));
    const std::vector<std::string> halves = halves_in(path);
    return !halves.empty() && path_exists(partner_of(halves[0]));
}

std::vector<FiledCase> read_plugin_tests(const std::string& path, const Signature& signature) {
    std::vector<FiledCase> cases;
    if (is_folder(path)) {
        for (const std::string& half : halves_in(path)) add_pair(half, signature, cases);
    } else if (!partner_of(path).empty()) {
        add_pair(path, signature, cases);
    } else {
        const std::string bytes = read_regular_file(path);
        for (Case& one : path.ends_with(".sample") ? read_greed_samples(path, bytes, signature)
                                                   : read_test_code(Code(path, bytes), signature))
            cases.push_back({std::move(one), path});
    }
    return cases;
}

}  // namespace tckit
