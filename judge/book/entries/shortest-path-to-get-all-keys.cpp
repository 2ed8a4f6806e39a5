// call: shortestPathAllKeys(String[] grid)
// examples: 8a1a f5b8 b949
// settles: 0f45 343b 360b 54d3 969c

bool valid(vector<string> grid) {
    const string marks = sorted(flattened(grid));
    const string found = marks.substr(marks.rfind('@') + 1);
    const size_t keys = found.size() / 2;
    return keys >= 1 && keys <= 6 && found == capitals.substr(0, keys) + lowercase.substr(0, keys);
}

void generate(vector<string>& grid, mt19937_64& random, double) {
    const int width = max(size_of(grid[0]), grid.size() < 3 ? 3 : 1), room = width * size_of(grid);
    const int keys = between(random, 1, min(6, (room - 1) / 2));
    string cells = "@" + capitals.substr(0, keys) + lowercase.substr(0, keys);
    cells = shuffled(
        random, cells + word_of(random, room - size_of(cells), "#" + string(between(random, 2, 6), '.')));
    for (int r = 0; r < size_of(grid); ++r) grid[r] = cells.substr(r * width, width);
}

void prove() {
    PROVE(valid({"a@", "#A"}));
    PROVE(!valid({"b@", "#B"}));
    PROVE(!valid({"a@", "#."}));
    PROVE(always(generate, valid, vector<string>{"a@", "#A"}));
}
