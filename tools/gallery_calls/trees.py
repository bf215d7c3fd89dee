HEADING = "Trees"
CALLS = {
    "hclust": "plot(tree, hang=-1) + rect_hclust(tree, k=4, border=range(2, 6))",
    "dendrogram": "plot(color_labels(color_branches(tree, k=4), k=4), horiz=True)",
    "colored_bars": 'plot(as_dendrogram(tree)) + colored_bars({"two": cutree(tree, 2), "four": cutree(tree, 4)}, tree)',
    "agnes": "plot(agnes(data('agriculture')))",
    "bannerplot": "bannerplot(diana(data('agriculture')), fromLeft=False)",
    "mona": "plot(mona(data('mtcars')[['mpg', 'hp', 'vs', 'am']].head(15) > [20, 150, 0, 0]))",
    "dend": 'fviz_dend(tree, k=4, palette="jco", rect=True, rect_border="jco", rect_fill=True)',
    "top": "fviz_dend(hclust(dist(matrix(rnorm(300_000), ncol=3)), 'ward.D2'), k=5, rect=True)",
    "circular": 'fviz_dend(tree, k=4, type="circular")',
    "phylogenic": 'fviz_dend(tree, k=4, type="phylogenic")',
    "tanglegram": 'tanglegram(untangle(tree, hclust(dist(arrests)), "step2side"), main_left="Ward")',
}
