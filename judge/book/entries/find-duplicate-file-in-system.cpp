// call: findDuplicate(String[] paths)
// examples: d9bd 5ecb
// settles: 063d 92e7
// order: free free

// No two directories or files have one path.
bool valid(vector<string> paths) {
    vector<string> names;
    for (const string& line : paths) {
        const vector<string> parts = split(line, ' ');
        if (parts.size() < 2) return false;
        for (const string& folder : split(parts[0], '/'))
            if (folder.empty() || !only(folder, letters + digits)) return false;
        names.push_back(parts[0]);
        for (size_t i = 1; i < parts.size(); ++i) {
            Reader in(parts[i]);
            if (!in.run(letters + digits + ".")) return false;
            names.push_back(parts[0] + "/" + in.word);
            if (!in.take("(") || !in.run(letters + digits) || !in.take(")") || !in.done()) return false;
        }
    }
    return all_distinct(names);
}

void generate(vector<string>& paths, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 1, 10000), contents = magnitude(random, 1, 3 * count);
    vector<string> folders = {"root"};
    for (int i = 1; i < count; ++i)
        folders.push_back(folders[between(random, 0, min(i - 1, 3))] + "/" + name_for(i));
    paths.clear();
    for (string line : shuffled(random, folders)) {
        for (int file = between(random, 1, count < 3000 ? 4 : 2); file > 0; --file)
            line += " " + to_string(file) + ".txt(" + name_for(between(random, 0, contents)) + ")";
        paths.push_back(line);
    }
}

void prove() {
    PROVE(valid({"root/x 7.txt(q) 8.txt(q)", "root 7.txt(r)"}));
    PROVE(!valid({"root/x 7.txt(q) 7.txt(r)"}));
    PROVE(!valid({"root/x 7.txt(q)", "root/x 8.txt(q)"}));
    PROVE(!valid({"root/x"}));
    PROVE(always(generate, valid, vector<string>{"root/x 7.txt(q) 8.txt(q)", "root 7.txt(r)"}));
}
