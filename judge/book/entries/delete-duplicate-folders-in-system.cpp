// call: deleteDuplicateFolder(String[][] paths)
// examples: 1ac0 350b f1b9
// settles: 433b ef2e

bool valid(vector<vector<string>> paths) {
    const set<vector<string>> folders(paths.begin(), paths.end());
    for (auto& path : paths) {
        path.pop_back();
        if (!path.empty() && !folders.count(path)) return false;
    }
    return folders.size() == paths.size();
}

// Few names, so that folders repeat.
void generate(vector<vector<string>>& paths, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 1, 20000), names = magnitude(random, 2, 40),
              reach = magnitude(random, 1, count);
    set<vector<string>> seen;
    paths = {{}};
    for (int tries = 0, bulk = 0; tries < count && bulk < 90000; ++tries) {
        vector<string> path = paths[size_of(paths) - between(random, 1, min(size_of(paths), reach + 1))];
        path.push_back(name_for(between(random, 0, names - 1)));
        if (path.size() > 500 || !seen.insert(path).second) continue;
        bulk += size_of(path);
        paths.push_back(path);
    }
    paths = shuffled(random, vector<vector<string>>(seen.begin(), seen.end()));
}

void prove() {
    PROVE(valid({{"x", "y"}, {"x"}}));
    PROVE(!valid({{"x", "y"}, {"y"}}));
    PROVE(!valid({{"x"}, {"x"}}));
    PROVE(always(generate, valid, vector<vector<string>>{{"x", "y"}, {"x"}}));
}
