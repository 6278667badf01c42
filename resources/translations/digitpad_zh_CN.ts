<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Error |o − y|</source>
        <translation>误差 |o − y|</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>the floor that smoothing makes</source>
        <translation>平滑造成的下限</translation>
    </message>
    <message>
        <source>on test rows</source>
        <translation>在测试行上</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>准确率，%</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Residual: actual − predicted</source>
        <translation>残差：实际值 − 预测值</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Rotation, degrees</source>
        <translation>旋转（度）</translation>
    </message>
    <message>
        <source>Shift, pixels</source>
        <translation>平移（像素）</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Stroke width, pixels added each side</source>
        <translation>笔画宽度（每侧增加的像素）</translation>
    </message>
    <message>
        <source>{0}: only pictures can be rotated, shifted and thickened</source>
        <translation>{0}：只有图片才能旋转、平移和加粗</translation>
    </message>
    <message>
        <source>a change is a step, one of {0}, and a value; not {1!r}</source>
        <translation>一项更改由步数、{0} 之一和一个数值组成，不能是 {1!r}</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How many times the network sees every training row.</source>
        <translation>每一行训练数据被网络看到的次数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each step. Too small is slow; too large overshoots.</source>
        <translation>每一步的大小。太小则慢，太大则会冲过头。</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>In order, such as: conv 8 5, pool 2, dense 32. Or none.</source>
        <translation>按顺序书写，例如 conv 8 5, pool 2, dense 32；没有则写 none。</translation>
    </message>
    <message>
        <source>Extra inputs</source>
        <translation>额外输入</translation>
    </message>
    <message>
        <source>Further inputs, worked out from the others: x^2, y^2, xy, sin x, sin y.</source>
        <translation>由其他输入算出的额外输入：x^2、y^2、xy、sin x、sin y。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Fixes all randomness: the same seed gives the same model.</source>
        <translation>固定所有随机性：相同的种子得到相同的模型。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Take the rows in a new random order each epoch.</source>
        <translation>每一轮都按新的随机顺序读取各行。</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>Train on only this many rows; 0 means all of them.</source>
        <translation>只用这么多行来训练；0 表示全部。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>How strongly each picture is turned, bent and thickened at random; 0 is off.</source>
        <translation>随机旋转、弯曲和加粗每张图片的强度；0 表示关闭。</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>Glyphs drawn by code add the styles that MNIST lacks, and letters to refuse.</source>
        <translation>程序绘制的字形补上了 MNIST 缺少的写法，以及应当拒识的字母。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Hold back all that a fifth of the people drew, not a fifth of each class.</source>
        <translation>留出五分之一的人所画的全部样本，而不是每个类别的五分之一。</translation>
    </message>
    <message>
        <source>Test on people it has not seen</source>
        <translation>用它没见过的人来测试</translation>
    </message>
    <message>
        <source>Rotated copies</source>
        <translation>旋转副本</translation>
    </message>
    <message>
        <source>Also train on each picture turned this many degrees each way.</source>
        <translation>同时用向两侧各旋转这么多度的图片来训练。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>How many rows share one step.</source>
        <translation>每一步使用多少行。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>The function that each hidden unit applies to its sum.</source>
        <translation>每个隐藏单元对加权和所用的函数。</translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation>批归一化</translation>
    </message>
    <message>
        <source>Rescale each hidden layer&apos;s sums over the batch, to steady a deep one.</source>
        <translation>在每一批内重新缩放各隐藏层的加权和，使深层网络更稳定。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>How gradients become steps. Each needs its own learning rate.</source>
        <translation>梯度如何变成每一步的更新。每种优化器需要各自的学习率。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>The share of hidden units silenced at each step, against memorising.</source>
        <translation>每一步随机屏蔽的隐藏单元比例，用于防止死记硬背。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Shrinks every weight at each step, by this times the learning rate.</source>
        <translation>每一步按此值乘以学习率的比例缩小所有权重。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1 正则</translation>
    </message>
    <message>
        <source>Moves every weight towards 0 by this times the learning rate, so many reach it.</source>
        <translation>让每个权重朝 0 移动“该值乘以学习率”，于是许多权重会变成 0。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>The share of each target spread over all classes, against overconfidence.</source>
        <translation>把每个目标分摊给所有类别的比例，用于防止过度自信。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分数</translation>
    </message>
    <message>
        <source>Learn the first layer on just this many principal components: far quicker.</source>
        <translation>只在这么多个主成分上学习第一层，速度快得多。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>True gradient</source>
        <translation>真实梯度</translation>
    </message>
    <message>
        <source>Include the output sigmoid&apos;s slope, which the book leaves out.</source>
        <translation>计入输出层 sigmoid 的斜率；书中省略了它。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Starting weights: random as in the book or as in course notes, or all 0.5.</source>
        <translation>初始权重：按书中或讲义中的方法随机生成，或全部取 0.5。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>中途更改</translation>
    </message>
    <message>
        <source>Settings that change after so many steps, such as: 120 learning_rate 0.05</source>
        <translation>在若干步之后改变的设置，例如 120 learning_rate 0.05</translation>
    </message>
    <message>
        <source>iris: flowers</source>
        <translation>iris：鸢尾花</translation>
    </message>
    <message>
        <source>book: as in the book</source>
        <translation>book：与书中相同</translation>
    </message>
    <message>
        <source>The network of Make Your Own Neural Network: one hidden layer, learning a digit at a time.</source>
        <translation>《Python 神经网络编程》中的网络：一个隐藏层，一次学一个数字。</translation>
    </message>
    <message>
        <source>mlp: plain layers</source>
        <translation>mlp：普通的层</translation>
    </message>
    <message>
        <source>Plain layers, in which every unit sees every input. It takes any kind of data.</source>
        <translation>普通的层，每个单元都看到全部输入。适用于任何数据。</translation>
    </message>
    <message>
        <source>cnn: finds strokes</source>
        <translation>cnn：寻找笔画</translation>
    </message>
    <message>
        <source>Small filters find strokes anywhere in a picture. It trains in a few seconds.</source>
        <translation>小滤波器能在图片的任何位置找到笔画。几秒即可训练完。</translation>
    </message>
    <message>
        <source>best: the deepest</source>
        <translation>best：最深</translation>
    </message>
    <message>
        <source>A deeper cnn, and the most accurate. On MNIST it trains for about a quarter of an hour.</source>
        <translation>更深的卷积网络，也最准确。在 MNIST 上约需训练一刻钟。</translation>
    </message>
    <message>
        <source>The book&apos;s network, naming a flower from four measurements.</source>
        <translation>书中的网络，根据四项测量值判断花的品种。</translation>
    </message>
    <message>
        <source>regression: nine rows</source>
        <translation>regression：九行</translation>
    </message>
    <message>
        <source>The small network of older course notes, which predicts a number from two others.</source>
        <translation>旧课程讲义中的小网络，由两个数预测另一个数。</translation>
    </message>
    <message>
        <source>there is no preset {0!r}; choose from {1}</source>
        <translation>没有预设 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>the model {0} was made by the {1} preset, not by {2}</source>
        <translation>模型 {0} 由预设 {1} 生成，而不是 {2}</translation>
    </message>
    <message>
        <source>there is no setting {0!r}; choose from {1}</source>
        <translation>没有设置 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>the {0} preset has no {1} setting</source>
        <translation>预设 {0} 没有“{1}”这项设置</translation>
    </message>
    <message>
        <source>{0} cannot change when a model is trained further</source>
        <translation>继续训练模型时不能更改“{0}”</translation>
    </message>
    <message>
        <source>Rows with no label were set aside: {0:,}.</source>
        <translation>没有标签的 {0:,} 行已搁置。</translation>
    </message>
    <message>
        <source>The pictures were dark on white, and were inverted.</source>
        <translation>图片是白底黑字，已反色。</translation>
    </message>
    <message>
        <source>The pictures&apos; rows and columns were swapped, to turn them upright.</source>
        <translation>图片的行与列已互换，使其摆正。</translation>
    </message>
    <message>
        <source>holds no values to learn from</source>
        <translation>其中没有可供学习的数值</translation>
    </message>
    <message>
        <source>training rows have {0} values and test rows {1}</source>
        <translation>训练行有 {0} 个值，测试行却有 {1} 个</translation>
    </message>
    <message>
        <source>there are {0:,} rows but {1:,} labels</source>
        <translation>有 {0:,} 行，却有 {1:,} 个标签</translation>
    </message>
    <message>
        <source>row {0} has a NaN, a gap or infinity</source>
        <translation>第 {0} 行含有 NaN、空缺或无穷大</translation>
    </message>
    <message>
        <source>{0} values a row cannot be a square picture, so it has no pixel scale</source>
        <translation>每行 {0} 个值无法构成正方形图片，因此没有像素范围</translation>
    </message>
    <message>
        <source>These folders were left out: {0}.</source>
        <translation>未使用这些文件夹：{0}。</translation>
    </message>
    <message>
        <source>{0} was trained on too.</source>
        <translation>{0} 也用于训练。</translation>
    </message>
    <message>
        <source>{0} is the test part.</source>
        <translation>{0} 是测试部分。</translation>
    </message>
    <message>
        <source>expected IDX files, or a folder of pictures for each class</source>
        <translation>应为 IDX 文件，或每个类别一个图片文件夹</translation>
    </message>
    <message>
        <source>noise is only for the sets of points: {0}</source>
        <translation>噪声只适用于这些点集：{0}</translation>
    </message>
    <message>
        <source>{0}: no such file or folder, and not one of {1}</source>
        <translation>{0}：没有这个文件或文件夹，它也不是 {1} 之一</translation>
    </message>
    <message>
        <source>The test rows have a class that the model never sees in training: {0}.</source>
        <translation>测试行中有模型在训练时从未见过的类别：{0}。</translation>
    </message>
    <message>
        <source>{0}: has {1}, but {2} takes {3}</source>
        <translation>{0}：数据是{1}，而 {2} 需要{3}</translation>
    </message>
    <message>
        <source>{0}: lacks the columns {1}, which {2} takes; it has {3}</source>
        <translation>{0}：缺少列 {1}，而 {2} 需要它们；现有的列是 {3}</translation>
    </message>
    <message>
        <source>The columns were matched by their order.</source>
        <translation>各列按顺序对应。</translation>
    </message>
    <message>
        <source>{0}: {1} has words such as {2!r}, but {3} takes numbers</source>
        <translation>{0}：{1} 含有 {2!r} 这样的文字，而 {3} 需要数字</translation>
    </message>
    <message>
        <source>{0} has words that the model never saw: {1}.</source>
        <translation>{0} 中有模型从未见过的词：{1}。</translation>
    </message>
    <message>
        <source>{0}: has the class {1}, which {2} never saw; it has only {3}</source>
        <translation>{0}：含有类别 {1}，而 {2} 从未见过；它只认识 {3}</translation>
    </message>
    <message>
        <source>{0}: an amount is a number, but the labels are names such as {1!r}</source>
        <translation>{0}：数量应是数字，但标签是 {1!r} 这样的名称</translation>
    </message>
    <message>
        <source>found no column to learn from; is it a table? --use names one that was left out</source>
        <translation>没有找到可供学习的列；这是表格吗？可用 --use 指定被略去的列</translation>
    </message>
    <message>
        <source>The first row was taken for data, as it has no names.</source>
        <translation>第一行没有列名，已当作数据。</translation>
    </message>
    <message>
        <source>{0} has {1:,} different words; the limit is {2:,}</source>
        <translation>{0} 有 {1:,} 种不同的词；上限是 {2:,}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空列</translation>
    </message>
    <message>
        <source>an id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>names or free text</source>
        <translation>名称或自由文本</translation>
    </message>
    <message>
        <source>as you asked</source>
        <translation>按你的要求</translation>
    </message>
    <message>
        <source>Rows above the table were passed over: {0}.</source>
        <translation>已跳过表格上方的 {0} 行。</translation>
    </message>
    <message>
        <source>A total, a remark or a repeated header was passed over, on line {0}.</source>
        <translation>已跳过第 {0} 行的合计、备注或重复的表头。</translation>
    </message>
    <message>
        <source>Commas were read as decimal marks.</source>
        <translation>逗号已按小数点读取。</translation>
    </message>
    <message>
        <source>not a table, nor any other format that digitpad reads</source>
        <translation>不是表格，也不是 digitpad 能读取的其他格式</translation>
    </message>
    <message>
        <source>The text was read as {0}.</source>
        <translation>文本按 {0} 编码读取。</translation>
    </message>
    <message>
        <source>it is not all {0} text; name its encoding with --encoding</source>
        <translation>并非全是 {0} 文本；请用 --encoding 指定编码</translation>
    </message>
    <message>
        <source>line {0}: its quotation marks do not pair up ({1})</source>
        <translation>第 {0} 行：引号不成对（{1}）</translation>
    </message>
    <message>
        <source>a line is over the limit of {0:,} characters</source>
        <translation>有一行超过了 {0:,} 个字符的上限</translation>
    </message>
    <message>
        <source>there is no sheet {0!r}; choose from {1}</source>
        <translation>没有工作表 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>not a spreadsheet, or a damaged or locked one</source>
        <translation>不是电子表格，或已损坏、被加密</translation>
    </message>
    <message>
        <source>the sheet is empty</source>
        <translation>工作表是空的</translation>
    </message>
    <message>
        <source>The sheet {0} was read, of {1} in all.</source>
        <translation>已读取工作表 {0}（共 {1} 个）。</translation>
    </message>
    <message>
        <source>The sheet {0} was read.</source>
        <translation>已读取工作表 {0}。</translation>
    </message>
    <message>
        <source>It predicts {0}: one of {1} classes ({2}).</source>
        <translation>预测 {0}：{1} 个类别之一（{2}）。</translation>
    </message>
    <message>
        <source>It predicts {0}: an amount.</source>
        <translation>预测 {0}：一个数值。</translation>
    </message>
    <message>
        <source>It predicts one of {1} classes ({2}).</source>
        <translation>它预测 {1} 个类别之一（{2}）。</translation>
    </message>
    <message>
        <source>It learns from {0}×{1} pictures, with pixels from 0 to {2:g}.</source>
        <translation>依据 {0}×{1} 的图片学习，像素值从 0 到 {2:g}。</translation>
    </message>
    <message>
        <source>It learns from {0}.</source>
        <translation>依据 {0} 学习。</translation>
    </message>
    <message>
        <source>Left out: {0} ({1}).</source>
        <translation>未使用：{0}（{1}）。</translation>
    </message>
    <message>
        <source>Text, with one input for each word: {0}.</source>
        <translation>文本列，每个词对应一个输入：{0}。</translation>
    </message>
    <message>
        <source>Gaps are filled with the training rows&apos; median or commonest word: {0}.</source>
        <translation>空缺用训练行的中位数或最常见的词填补：{0}。</translation>
    </message>
    <message>
        <source>It was not scored: there are too few rows to hold any back.</source>
        <translation>未评分：行数太少，无法留出测试行。</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>个测试行</translation>
    </message>
    <message>
        <source>training rows, as in the course</source>
        <translation>个训练行（与课程一致）</translation>
    </message>
    <message>
        <source>Scored on {0:,} {1}, where always giving the commonest class scores {2:.1%}.</source>
        <translation>在 {0:,} {1}上评分；总是回答最常见类别可得 {2:.1%}。</translation>
    </message>
    <message>
        <source>Scored on {0:,} {1}, where always giving the mean is off by {2:,.5g}.</source>
        <translation>在 {0:,} {1}上评分；总是回答平均值的误差为 {2:,.5g}。</translation>
    </message>
    <message>
        <source>The model is no better than that baseline.</source>
        <translation>模型并不比这个基线好。</translation>
    </message>
    <message>
        <source>{0} gives the label away. If it would not be known beforehand, leave that column out.</source>
        <translation>{0} 泄露了标签。如果事先无法知道它，请不要使用这一列。</translation>
    </message>
    <message>
        <source>a drawing is {0}x{1} pixels, not {2}</source>
        <translation>图画应为 {0}x{1} 像素，而不是 {2}</translation>
    </message>
    <message>
        <source>a class&apos;s name must have from 1 to {0} characters, and not be ?</source>
        <translation>类别名称须为 1 到 {0} 个字符，且不能是 ?</translation>
    </message>
    <message>
        <source>there is already a class {0!r}, or there are {1:,} of them</source>
        <translation>已有类别 {0!r}，或类别已达 {1:,} 个</translation>
    </message>
    <message>
        <source>there are no drawings yet</source>
        <translation>还没有图画</translation>
    </message>
    <message>
        <source>not a set of digitpad&apos;s drawings, or a damaged one</source>
        <translation>不是 digitpad 的图画集，或已损坏</translation>
    </message>
    <message>
        <source>it is over the limit of {0} MB</source>
        <translation>超过了 {0} MB 的上限</translation>
    </message>
    <message>
        <source>saved in the newer format {0}; upgrade digitpad to open it</source>
        <translation>以较新的格式 {0} 保存；请升级 digitpad 后再打开</translation>
    </message>
    <message>
        <source>some of these sets are digits and some are symbols; open one kind at a time</source>
        <translation>这些图画集有的是数字，有的是符号；请一次只打开一种</translation>
    </message>
    <message>
        <source>Duplicates were skipped: {0:,}.</source>
        <translation>已跳过 {0:,} 个重复项。</translation>
    </message>
    <message>
        <source>from 0.01 to 1, as in the book</source>
        <translation>从 0.01 到 1（与书中一致）</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>从 0 到 1</translation>
    </message>
    <message>
        <source>standardised, with a mean of 0.1307 and a deviation of 0.3081</source>
        <translation>按均值 0.1307、标准差 0.3081 标准化</translation>
    </message>
    <message>
        <source>from -1 to 1</source>
        <translation>从 -1 到 1</translation>
    </message>
    <message>
        <source>from 0 to 255</source>
        <translation>从 0 到 255</translation>
    </message>
    <message>
        <source>from 0 to 1, dark on white</source>
        <translation>从 0 到 1，白底黑字</translation>
    </message>
    <message>
        <source>Pixels were assumed to run {0}.</source>
        <translation>假定像素值{0}。</translation>
    </message>
    <message>
        <source>Inputs are given to it unscaled.</source>
        <translation>输入不经缩放直接给它。</translation>
    </message>
    <message>
        <source>Of the usual scalings, it suits pixels {0}. It scores {1:.2%} on MNIST&apos;s test digits.</source>
        <translation>在常见的缩放方式中，它适合像素值{0}。它在 MNIST 测试集上的得分为 {1:.2%}。</translation>
    </message>
    <message>
        <source>out of memory; try a smaller network, batch or data set</source>
        <translation>内存不足；请减小网络、批量或数据集</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名太长</translation>
    </message>
    <message>
        <source>{0}: a chart is saved as .png or .svg, and curves as .csv too</source>
        <translation>{0}：图表可存为 .png 或 .svg，曲线还可存为 .csv</translation>
    </message>
    <message>
        <source>there is no lesson {0!r}; choose from {1}</source>
        <translation>没有课程 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>not a lesson, or a damaged one</source>
        <translation>不是课程文件，或已损坏</translation>
    </message>
    <message>
        <source>a lesson is at most {0:,} bytes</source>
        <translation>课程文件最大 {0:,} 字节</translation>
    </message>
    <message>
        <source>it is not valid TOML: {0}</source>
        <translation>不是有效的 TOML：{0}</translation>
    </message>
    <message>
        <source>expected words in quotation marks, not {0!r}</source>
        <translation>应为引号中的文字，而不是 {0!r}</translation>
    </message>
    <message>
        <source>{0!r} is missing</source>
        <translation>缺少 {0!r}</translation>
    </message>
    <message>
        <source>there is no key {0!r}; choose from {1}</source>
        <translation>没有键 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>{0!r} cannot be {1!r}</source>
        <translation>{0!r} 不能是 {1!r}</translation>
    </message>
    <message>
        <source>not a zip, or a damaged or locked one</source>
        <translation>不是 zip 文件，或已损坏、被加密</translation>
    </message>
    <message>
        <source>it unpacks to over the limit of {0} GB</source>
        <translation>解压后超过了 {0} GB 的上限</translation>
    </message>
    <message>
        <source>{0} must be {1} or {2}</source>
        <translation>{0} 必须是 {1} 或 {2}</translation>
    </message>
    <message>
        <source>there is no encoding {0!r}; try utf-8, cp1252 or gbk</source>
        <translation>没有编码 {0!r}；试试 utf-8、cp1252 或 gbk</translation>
    </message>
    <message>
        <source>the noise must be from 0 to {0}</source>
        <translation>噪声必须在 0 到 {0} 之间</translation>
    </message>
    <message>
        <source>the pixel scale must be a number above 0, or none; not {0}</source>
        <translation>像素范围必须是大于 0 的数或 none，不能是 {0}</translation>
    </message>
    <message>
        <source>the rows have no labels; name them with --label-column or --labels</source>
        <translation>这些行没有标签；请用 --label-column 或 --labels 指定</translation>
    </message>
    <message>
        <source>{0}: which column is to be predicted? It has {1}. If it is {2}, add --label-column {3}</source>
        <translation>{0}：要预测哪一列？现有的列是 {1}。如果是 {2}，请加上 --label-column {3}</translation>
    </message>
    <message>
        <source>{0}: found {1} values a row and no labels; name the column with --label-column, or their file with --labels</source>
        <translation>{0}：每行有 {1} 个值，但没有标签；请用 --label-column 指定列，或用 --labels 指定文件</translation>
    </message>
    <message>
        <source>{0}x{1} pictures</source>
        <translation>{0}x{1} 的图片</translation>
    </message>
    <message>
        <source>{0} values a row</source>
        <translation>每行 {0} 个值</translation>
    </message>
    <message>
        <source>{0:,} values a row is over the limit of {1:,}</source>
        <translation>每行 {0:,} 个值，超过了 {1:,} 的上限</translation>
    </message>
    <message>
        <source>{0:,} rows is over the limit of {1:,}</source>
        <translation>{0:,} 行超过了 {1:,} 的上限</translation>
    </message>
    <message>
        <source>{0:,} rows of {1:,} values is over the limit of {2} GB in memory</source>
        <translation>{0:,} 行、每行 {1:,} 个值，超过了 {2} GB 的内存上限</translation>
    </message>
    <message>
        <source>a drawing&apos;s label is a digit from 0 to 9, not {0!r}</source>
        <translation>图画的标签应是 0 到 9 的数字，不能是 {0!r}</translation>
    </message>
    <message>
        <source>there are no drawings yet; draw a digit in the window and press Teach</source>
        <translation>还没有图画；请先在窗口中画一个数字并保存它</translation>
    </message>
    <message>
        <source>there is no extra input {0!r}; choose from {1}</source>
        <translation>没有额外输入 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>the rows have gaps, and this model has nothing to fill them with</source>
        <translation>这些行有空缺，而该模型没有可用来填补的值</translation>
    </message>
    <message>
        <source>{0} must be one of {1}; not {2!r}</source>
        <translation>{0} 必须是 {1} 之一，不能是 {2!r}</translation>
    </message>
    <message>
        <source>{0} must be a number, not {1!r}</source>
        <translation>{0}必须是数字，不能是 {1!r}</translation>
    </message>
    <message>
        <source>{0}: this file holds labels only, and no pictures were found beside it</source>
        <translation>{0}：该文件只有标签，旁边没有找到图片</translation>
    </message>
    <message>
        <source>{0}: holds more than one data set ({1}); choose one of the files</source>
        <translation>{0}：含有多个数据集（{1}）；请选择其中一个文件</translation>
    </message>
    <message>
        <source>the file holds no rows</source>
        <translation>文件中没有任何行</translation>
    </message>
    <message>
        <source>the file is cut short: its header promises {0:,} rows</source>
        <translation>文件不完整：文件头声明有 {0:,} 行</translation>
    </message>
    <message>
        <source>an amount is a number, but the labels are names such as {0!r}</source>
        <translation>数量应是数字，但标签是 {0!r} 这样的名称</translation>
    </message>
    <message>
        <source>a label is NaN or infinity</source>
        <translation>有标签是 NaN 或无穷大</translation>
    </message>
    <message>
        <source>{0:,} different labels is over the limit of {1:,} classes</source>
        <translation>{0:,} 种不同的标签超过了 {1:,} 个类别的上限</translation>
    </message>
    <message>
        <source>not an .npz of plain arrays, or a damaged one</source>
        <translation>不是由普通数组构成的 .npz，或已损坏</translation>
    </message>
    <message>
        <source>its arrays are over the limit of {0} GB in memory</source>
        <translation>其中的数组超过了 {0} GB 的内存上限</translation>
    </message>
    <message>
        <source>expected x_train and y_train, or x and y; found {0}</source>
        <translation>应有 x_train 和 y_train，或 x 和 y；实际是 {0}</translation>
    </message>
    <message>
        <source>expected rows of numbers or pictures; found {0} shaped {1}</source>
        <translation>应为成行的数字或图片；实际是形状为 {1} 的 {0}</translation>
    </message>
    <message>
        <source>its labels are {0} amounts a row, not one-hot classes; a model predicts one</source>
        <translation>标签是每行 {0} 个数量，而不是独热类别；一个模型只能预测一个</translation>
    </message>
    <message>
        <source>the gzip file is damaged or cut short</source>
        <translation>gzip 文件已损坏或不完整</translation>
    </message>
    <message>
        <source>found no rows of values; is it a table?</source>
        <translation>没有找到成行的数值；这是表格吗？</translation>
    </message>
    <message>
        <source>line {0}: expected {1} cells, found {2}</source>
        <translation>第 {0} 行：应有 {1} 个单元格，实际有 {2} 个</translation>
    </message>
    <message>
        <source>line {0}, {1}: {2!r} is not a usable number</source>
        <translation>第 {0} 行，{1}：{2!r} 不是可用的数字</translation>
    </message>
    <message>
        <source>there is no column {0!r}; give first, last, 1 to {1}, or one of {2}</source>
        <translation>没有列 {0!r}；请给出 first、last、1 到 {1}，或 {2} 之一</translation>
    </message>
    <message>
        <source>expected one label for each of {0:,} rows</source>
        <translation>{0:,} 行中的每一行都应有一个标签</translation>
    </message>
    <message>
        <source>expected one column of labels, and perhaps one of ids</source>
        <translation>应有一列标签，可另有一列编号</translation>
    </message>
    <message>
        <source>{0} has an id twice, so the rows cannot be joined</source>
        <translation>{0}中有重复的编号，无法对应各行</translation>
    </message>
    <message>
        <source>its ids are out of order, and the data has no column of that name to join them on</source>
        <translation>编号没有按顺序排列，而数据中没有同名的列可供对应</translation>
    </message>
    <message>
        <source>column {0} ({1})</source>
        <translation>第 {0} 列（{1}）</translation>
    </message>
    <message>
        <source>column {0}</source>
        <translation>第 {0} 列</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is a web page, not data; the download probably failed</source>
        <translation>这是网页而不是数据；下载可能失败了</translation>
    </message>
    <message>
        <source>the table has a header but no rows</source>
        <translation>表格只有表头，没有数据行</translation>
    </message>
    <message>
        <source>line {0} could be a header or data; say which with --header or --no-header</source>
        <translation>第 {0} 行可能是表头，也可能是数据；请用 --header 或 --no-header 说明</translation>
    </message>
    <message>
        <source>line {0}, column {1}: {2!r} is not a number; {3}</source>
        <translation>第 {0} 行第 {1} 列：{2!r} 不是数字；{3}</translation>
    </message>
    <message>
        <source>column {0}: the mark in {1!r} could be for decimals or thousands; say which mark is for decimals with --decimal point or --decimal comma</source>
        <translation>第 {0} 列：{1!r} 中的符号可能是小数点，也可能是千位分隔符；请用 --decimal point 或 --decimal comma 指明小数点</translation>
    </message>
    <message>
        <source>the model {0} does not read pictures; it takes {1} values</source>
        <translation>模型 {0} 不读取图片；它需要 {1} 个值</translation>
    </message>
    <message>
        <source>the class {0!r} has no examples</source>
        <translation>类别 {0!r} 没有样例</translation>
    </message>
    <message>
        <source>an example of {0!r} has no ink</source>
        <translation>{0!r} 的一个样例没有笔迹</translation>
    </message>
    <message>
        <source>learning symbols needs examples of two classes at least</source>
        <translation>学习符号至少需要两个类别的样例</translation>
    </message>
    <message>
        <source>the model {0} does not read 28x28 digits, so it cannot learn them</source>
        <translation>模型 {0} 不读取 28x28 的数字，因此无法学习它们</translation>
    </message>
    <message>
        <source>the picture is over the limit of {0} megapixels</source>
        <translation>图片超过了 {0} 百万像素的上限</translation>
    </message>
    <message>
        <source>a box is its left, top, right and bottom, in pixels from the top left</source>
        <translation>方框由左、上、右、下四个值给出，以从左上角算起的像素为单位</translation>
    </message>
    <message>
        <source>{0}: the box is outside the picture</source>
        <translation>{0}：方框在图片之外</translation>
    </message>
    <message>
        <source>not a picture, or a damaged one</source>
        <translation>不是图片，或已损坏</translation>
    </message>
    <message>
        <source>{0}: this kind of picture cannot be read; save it as PNG or JPEG</source>
        <translation>{0}：无法读取这种图片；请另存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>{0:,} pages is over the limit of {1}</source>
        <translation>{0:,} 页超过了 {1} 页的上限</translation>
    </message>
    <message>
        <source>found more than the limit of {0:,} glyphs</source>
        <translation>找到的字符超过了 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>each stroke must be a list of (x, y) points with finite coordinates</source>
        <translation>每一笔都必须是由有限坐标 (x, y) 组成的列表</translation>
    </message>
    <message>
        <source>opening a pickle can run any code, so digitpad never does. Save the arrays, and open wih.npy:
numpy.save(&quot;wih.npy&quot;, n.wih)
numpy.save(&quot;who.npy&quot;, n.who)</source>
        <translation>打开 pickle 可能执行任意代码，所以 digitpad 从不这样做。请保存数组，再打开 wih.npy：
numpy.save(&quot;wih.npy&quot;, n.wih)
numpy.save(&quot;who.npy&quot;, n.who)</translation>
    </message>
    <message>
        <source>not plain arrays, or damaged ones</source>
        <translation>不是普通数组，或已损坏</translation>
    </message>
    <message>
        <source>matrices shaped {0} and {1} share no hidden layer</source>
        <translation>形状为 {0} 和 {1} 的矩阵没有共同的隐藏层</translation>
    </message>
    <message>
        <source>the model {0} is not like the book&apos;s: two matrices, sigmoids and no biases. Use .onnx</source>
        <translation>模型 {0} 与书中的网络（两个矩阵、sigmoid、没有偏置）不同。请使用 .onnx</translation>
    </message>
    <message>
        <source>{0}: name an .onnx or an .npz; or an .npy, .csv or .txt with wih in its name</source>
        <translation>{0}：请使用 .onnx 或 .npz；或名称中带 wih 的 .npy、.csv 或 .txt</translation>
    </message>
    <message>
        <source>its partner {0} must lie beside it; name the two wih and who</source>
        <translation>与它配对的 {0} 必须放在旁边；请把两个文件命名为 wih 和 who</translation>
    </message>
    <message>
        <source>not a plain array, or a damaged one</source>
        <translation>不是普通数组，或已损坏</translation>
    </message>
    <message>
        <source>it is over the limit of {0:,} weights</source>
        <translation>超过了 {0:,} 个权重的上限</translation>
    </message>
    <message>
        <source>expected a matrix of up to {0:,} weights; found {1} shaped {2}</source>
        <translation>应为至多 {0:,} 个权重的矩阵；实际是形状为 {2} 的 {1}</translation>
    </message>
    <message>
        <source>the weights hold values that are not finite numbers</source>
        <translation>权重中含有不是有限数的值</translation>
    </message>
    <message>
        <source>no command repeats this run: it did not start from a preset or a saved model</source>
        <translation>没有命令能重复这次训练：它不是从预设或已保存的模型开始的</translation>
    </message>
    <message>
        <source>the model holds values that are not finite numbers</source>
        <translation>模型中含有不是有限数的值</translation>
    </message>
    <message>
        <source>the shapes of the model&apos;s layers do not fit together</source>
        <translation>模型各层的形状互不匹配</translation>
    </message>
    <message>
        <source>not a digitpad model, or a damaged one</source>
        <translation>不是 digitpad 模型，或已损坏</translation>
    </message>
    <message>
        <source>the model is over the limit of {0:,} weights</source>
        <translation>模型超过了 {0:,} 个权重的上限</translation>
    </message>
    <message>
        <source>{0}: no such file, saved run or shipped model ({1})</source>
        <translation>{0}：没有这个文件、已保存的训练或自带模型（{1}）</translation>
    </message>
    <message>
        <source>there is no saved run named {0!r}</source>
        <translation>没有名为 {0!r} 的已保存训练</translation>
    </message>
    <message>
        <source>there is already a model named {0!r}</source>
        <translation>已有名为 {0!r} 的模型</translation>
    </message>
    <message>
        <source>a name must have from 1 to {0} characters</source>
        <translation>名称须为 1 到 {0} 个字符</translation>
    </message>
    <message>
        <source>the model takes {0} values a row, but got {1}</source>
        <translation>模型每行需要 {0} 个值，却得到了 {1} 个</translation>
    </message>
    <message>
        <source>ONNX files need the onnx extra; run: pip install onnx</source>
        <translation>ONNX 文件需要 onnx 扩展；请运行：pip install onnx</translation>
    </message>
    <message>
        <source>not an ONNX network, or a damaged one</source>
        <translation>不是 ONNX 网络，或已损坏</translation>
    </message>
    <message>
        <source>it takes inputs shaped {0}; digitpad gives a square grey picture, or a row</source>
        <translation>它需要形状为 {0} 的输入；digitpad 提供的是正方形灰度图或一行数值</translation>
    </message>
    <message>
        <source>it is over the limit of {0:,} operations</source>
        <translation>超过了 {0:,} 个运算的上限</translation>
    </message>
    <message>
        <source>digitpad has no layer for the operator {0}</source>
        <translation>digitpad 没有与算子 {0} 对应的层</translation>
    </message>
    <message>
        <source>its {0} joins two branches; digitpad&apos;s networks are one chain of layers</source>
        <translation>其中的 {0} 合并了两个分支；digitpad 的网络只有一条层链</translation>
    </message>
    <message>
        <source>digitpad has no layer for this use of the operator {0}</source>
        <translation>digitpad 没有与算子 {0} 的这种用法对应的层</translation>
    </message>
    <message>
        <source>it has more than one chain of layers</source>
        <translation>它有不止一条层链</translation>
    </message>
    <message>
        <source>it is not a network that ends in a score for each class</source>
        <translation>它不是最终为每个类别给出分数的网络</translation>
    </message>
    <message>
        <source>digitpad has no layer for this use of Gemm or MatMul</source>
        <translation>digitpad 没有与 Gemm 或 MatMul 的这种用法对应的层</translation>
    </message>
    <message>
        <source>digitpad has no layer for a Conv that is grouped, or is not square</source>
        <translation>digitpad 不支持分组的或非正方形的 Conv</translation>
    </message>
    <message>
        <source>digitpad has no layer for a {0} whose tiles overlap, or are padded</source>
        <translation>digitpad 不支持窗口重叠或带填充的 {0}</translation>
    </message>
    <message>
        <source>digitpad has no layer for this use of the operator Pad</source>
        <translation>digitpad 没有与算子 Pad 的这种用法对应的层</translation>
    </message>
    <message>
        <source>digitpad has no layer for an Add or a Mul that differs from pixel to pixel</source>
        <translation>digitpad 不支持随像素而异的 Add 或 Mul</translation>
    </message>
    <message>
        <source>digitpad has no layer for the way that it rearranges its pictures</source>
        <translation>digitpad 不支持它重排图片的方式</translation>
    </message>
    <message>
        <source>its weights hold values that are not finite numbers</source>
        <translation>它的权重中含有不是有限数的值</translation>
    </message>
    <message>
        <source>digitpad has no layer for this use of the operator ReduceMean</source>
        <translation>digitpad 没有与算子 ReduceMean 的这种用法对应的层</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>28x28 pictures of the ten digits</source>
        <translation>十个数字的 28x28 图片</translation>
    </message>
    <message>
        <source>drawings by several people</source>
        <translation>多人绘制的图画</translation>
    </message>
    <message>
        <source>one or two columns of numbers</source>
        <translation>一列或两列数字</translation>
    </message>
    <message>
        <source>{0} must be one of {1}</source>
        <translation>{0}必须是 {1} 之一</translation>
    </message>
    <message>
        <source>{0} must be a whole number, not {1!r}</source>
        <translation>{0}必须是整数，不能是 {1!r}</translation>
    </message>
    <message>
        <source>{0} must be from {1:,} to {2:,}, not {3}</source>
        <translation>{0}必须在 {1:,} 到 {2:,} 之间，不能是 {3}</translation>
    </message>
    <message>
        <source>there are {0} rows of inputs but {1} rows of targets</source>
        <translation>输入有 {0} 行，目标却有 {1} 行</translation>
    </message>
    <message>
        <source>each row of {0} must have {1} values; got shape {2}</source>
        <translation>{0} 的每一行必须有 {1} 个值；实际形状是 {2}</translation>
    </message>
    <message>
        <source>a convolution of size {0} cannot be padded by more than that</source>
        <translation>大小为 {0} 的卷积，填充不能超过它的大小</translation>
    </message>
    <message>
        <source>convolution and pooling need pictures, so they cannot take a table or follow a dense layer</source>
        <translation>卷积和池化需要图片，因此不能用于表格，也不能放在全连接层之后</translation>
    </message>
    <message>
        <source>a network of {0:,} weights or more is over the limit of {1:,}</source>
        <translation>网络至少有 {0:,} 个权重，超过了 {1:,} 的上限</translation>
    </message>
    <message>
        <source>the limit is {0} hidden layers</source>
        <translation>隐藏层最多 {0} 层</translation>
    </message>
    <message>
        <source>{0!r} is not a layer; write it as: {1}</source>
        <translation>{0!r} 不是一个层；请写成：{1}</translation>
    </message>
    <message>
        <source>{0!r}: the limit for each number is from 1 to {1:,}</source>
        <translation>{0!r}：每个数都须在 1 到 {1:,} 之间</translation>
    </message>
    <message>
        <source>pooling by {0} leaves nothing of {1}x{2} pictures</source>
        <translation>按 {0} 池化后，{1}x{2} 的图片就什么也不剩了</translation>
    </message>
    <message>
        <source>batch normalisation needs a batch size of 8 or more</source>
        <translation>批归一化需要批量大小至少为 8</translation>
    </message>
    <message>
        <source>components need a dense first layer</source>
        <translation>主成分要求第一层是全连接层</translation>
    </message>
    <message>
        <source>there cannot be more components than inputs</source>
        <translation>主成分数不能多于输入数</translation>
    </message>
    <message>
        <source>a batch would need about {0:.0f} GB of memory; use a smaller one</source>
        <translation>一个批量约需 {0:.0f} GB 内存；请用更小的批量</translation>
    </message>
    <message>
        <source>the model {0} has no unfinished run; train it further instead</source>
        <translation>模型 {0} 没有未完成的训练；请改用继续训练</translation>
    </message>
    <message>
        <source>{0}: has changed since {1} stopped; train it further instead</source>
        <translation>{0}：自 {1} 停止以来已有改动；请改用继续训练</translation>
    </message>
    <message>
        <source>training blew up: the weights became huge or not finite. The learning rate ({0:g}) is probably too high; try a much smaller one</source>
        <translation>训练发散了：权重变得极大或不再是有限数。学习率（{0:g}）可能太高；请试试小得多的值</translation>
    </message>
    <message>
        <source>the model {0} has no data of its own; name some for it</source>
        <translation>模型 {0} 没有自己的数据；请为它指定数据</translation>
    </message>
    <message>
        <source>{0}: none of its rows was held back from this model; score it on other data</source>
        <translation>{0}：没有为该模型留出任何测试行；请用其他数据评分</translation>
    </message>
    <message>
        <source>there are no points yet; paint some on the plane</source>
        <translation>还没有点；请先在平面上画一些</translation>
    </message>
    <message>
        <source>{0}: its labels are amounts, but the recipe is for classes</source>
        <translation>{0}：标签是数量，而该方案用于类别</translation>
    </message>
    <message>
        <source>{0}: every row is {1!r}; training needs two classes</source>
        <translation>{0}：每一行都是 {1!r}；训练需要两个类别</translation>
    </message>
    <message>
        <source>{0}: an amount is predicted from measurements, not pictures</source>
        <translation>{0}：数量只能由测量值预测，不能由图片预测</translation>
    </message>
    <message>
        <source>{0}: the setting {1} is only for {2}</source>
        <translation>{0}：设置“{1}”只适用于{2}</translation>
    </message>
    <message>
        <source>the {0} network has exactly one hidden layer; try mlp for others</source>
        <translation>{0} 网络只有一个隐藏层；其他结构请用 mlp</translation>
    </message>
    <message>
        <source>there is no update rule {0!r}; choose from {1}</source>
        <translation>没有更新规则 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Rows scored</source>
        <translation>评分行数</translation>
    </message>
    <message>
        <source>Mouse digits</source>
        <translation>鼠标数字</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>These runs did not come out as they usually do, so some of this may not fit them. Why might that be?</source>
        <translation>这些训练的结果与通常不同，下面的部分内容可能不适用。想一想为什么？</translation>
    </message>
    <message>
        <source>{0!r} is not a claim; write it as: {1}</source>
        <translation>{0!r} 不是一条论断；请写成：{1}</translation>
    </message>
    <message>
        <source>there is no figure {0!r}; choose from {1}</source>
        <translation>没有指标 {0!r}；请从 {1} 中选择</translation>
    </message>
    <message>
        <source>not a file of painted points, or a damaged one</source>
        <translation>不是手绘点的文件，或已损坏</translation>
    </message>
    <message>
        <source>the plane holds at most {0:,} points</source>
        <translation>平面上最多只能有 {0:,} 个点</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>我的预测</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>In my own words</source>
        <translation>我自己的话</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教它</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学到了什么</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步学习</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>稳健性</translation>
    </message>
    <message>
        <source>Dense: every unit sees everything</source>
        <translation>全连接：每个单元都看到全部输入</translation>
    </message>
    <message>
        <source>Convolution: small filters slide over the picture</source>
        <translation>卷积：小滤波器滑过图片</translation>
    </message>
    <message>
        <source>Pooling: keep the strongest of each tile</source>
        <translation>池化：保留每小块中最强的值</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>全连接</translation>
    </message>
    <message>
        <source>conv</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>It diverged: each step overshot further than the last. Try a tenth of the learning rate.</source>
        <translation>训练发散了：每一步都比上一步冲得更远。试试十分之一的学习率。</translation>
    </message>
    <message>
        <source>The loss leaps about or stalls: the learning rate looks too high.</source>
        <translation>损失上下跳动或停滞不前：学习率似乎太高。</translation>
    </message>
    <message>
        <source>The loss is falling too slowly to get far: try a higher learning rate, or more epochs.</source>
        <translation>损失下降得太慢：试试更高的学习率或更多轮数。</translation>
    </message>
    <message>
        <source>{0:.0%} of one layer&apos;s units are dead: they give 0 for every row. Try a lower rate, or tanh.</source>
        <translation>某一层有 {0:.0%} 的单元已经死亡：对每一行都输出 0。试试更低的学习率或 tanh。</translation>
    </message>
    <message>
        <source>Overfitting: it does far better on its training rows than on the test rows. Try more rows, weight decay or fewer epochs.</source>
        <translation>过拟合：它在训练行上远好于测试行。试试更多的行、权重衰减或更少的轮数。</translation>
    </message>
    <message>
        <source>This system&apos;s BLAS library cannot be held to one thread, so it is left to share out the work. Training may be slower.</source>
        <translation>本系统的 BLAS 库无法限制为单线程，因此由它自行分配计算。训练可能较慢。</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Draw a digit, watch a neural network read it, and retrain it in seconds. MIT licence.</source>
        <translation>写一个数字，看神经网络识别它，并在几秒内重新训练。MIT 许可证。</translation>
    </message>
    <message>
        <source>The Chinese translation is model-made.</source>
        <translation>中文翻译由 AI 模型生成。</translation>
    </message>
    <message>
        <source>About digitpad</source>
        <translation>关于 digitpad</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>No digits found</source>
        <translation>没有找到数字</translation>
    </message>
    <message>
        <source>That is like none of its symbols</source>
        <translation>这不像它的任何一个符号</translation>
    </message>
    <message>
        <source>That doesn&apos;t look like a digit</source>
        <translation>这看起来不像数字</translation>
    </message>
    <message>
        <source>{0}, or perhaps {1}</source>
        <translation>{0}，也可能是 {1}</translation>
    </message>
    <message>
        <source>{0:.0%} sure of {1}</source>
        <translation>{0:.0%} 确定是 {1}</translation>
    </message>
    <message>
        <source>Output {0:.2f}</source>
        <translation>输出 {0:.2f}</translation>
    </message>
    <message>
        <source>Turned {0:.0f}° to be read</source>
        <translation>已旋转 {0:.0f}° 后读取</translation>
    </message>
    <message>
        <source>Click grey ink to read it</source>
        <translation>点击灰色笔迹可将其读入</translation>
    </message>
    <message>
        <source>Labelled {0}</source>
        <translation>标签：{0}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>The network&apos;s outputs</source>
        <translation>网络的输出</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>在这里写一个数字</translation>
    </message>
    <message>
        <source>Draw a symbol here</source>
        <translation>在这里画一个符号</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>The class&apos;s name</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Add drawing</source>
        <translation>加入所画</translation>
    </message>
    <message>
        <source>Keep what is on the canvas as an example of this</source>
        <translation>把画布上的内容保存为这个类别的示例</translation>
    </message>
    <message>
        <source>Delete this class</source>
        <translation>删除这个类别</translation>
    </message>
    <message>
        <source>{0} drawn, by {1} people</source>
        <translation>{0} 个，由 {1} 人所画</translation>
    </message>
    <message>
        <source>{0} drawn</source>
        <translation>{0} 个</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>leave out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>What this column is for</source>
        <translation>这一列的用途</translation>
    </message>
    <message>
        <source>this one?</source>
        <translation>是这列吗？</translation>
    </message>
    <message>
        <source>gaps: {0:,}</source>
        <translation>空缺：{0:,}</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Pixel scale</source>
        <translation>像素范围</translation>
    </message>
    <message>
        <source>not pictures</source>
        <translation>不是图片</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>预测类型</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>amounts</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反色</translation>
    </message>
    <message>
        <source>Labels file…</source>
        <translation>标签文件…</translation>
    </message>
    <message>
        <source>Test file…</source>
        <translation>测试文件…</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>More experiments</source>
        <translation>更多实验</translation>
    </message>
    <message>
        <source>File &gt; Open takes a teacher&apos;s own lesson.</source>
        <translation>用“文件 &gt; 打开”可载入老师自编的课程。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Leave the lesson. Your model, data and drawing come back.</source>
        <translation>离开本课。你的模型、数据和图画都会恢复。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>CourseWork</name>
    <message>
        <source>Kept as {0}, in the Model list.</source>
        <translation>已保留为 {0}，在模型列表中。</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>digitpad met an unexpected error. Your drawing and your models are safe.</source>
        <translation>digitpad 遇到了意外错误。你的笔迹和模型都没有丢失。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
</context>
<context>
    <name>DataChoice</name>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>My drawings</source>
        <translation>我的笔迹</translation>
    </message>
    <message>
        <source>Mouse digits</source>
        <translation>鼠标数字</translation>
    </message>
    <message>
        <source>Points: two blobs</source>
        <translation>点集：两团</translation>
    </message>
    <message>
        <source>Points: xor</source>
        <translation>点集：异或</translation>
    </message>
    <message>
        <source>Points: circles</source>
        <translation>点集：同心圆</translation>
    </message>
    <message>
        <source>Points: moons</source>
        <translation>点集：月牙</translation>
    </message>
    <message>
        <source>Points: spiral</source>
        <translation>点集：螺旋</translation>
    </message>
    <message>
        <source>Points: a wave</source>
        <translation>点集：波形</translation>
    </message>
    <message>
        <source>Points: my own</source>
        <translation>点集：自己画</translation>
    </message>
</context>
<context>
    <name>DataPicker</name>
    <message>
        <source>The data to train on</source>
        <translation>用于训练的数据</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>打开数据</translation>
    </message>
</context>
<context>
    <name>DataTab</name>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Correct this</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Say how the file should be read</source>
        <translation>指定文件的读取方式</translation>
    </message>
    <message>
        <source>Save answers…</source>
        <translation>保存答案…</translation>
    </message>
    <message>
        <source>Save the chosen model&apos;s answer for every row as CSV</source>
        <translation>把所选模型对每一行的答案保存为 CSV</translation>
    </message>
    <message>
        <source>Which column should the network predict? Click it.</source>
        <translation>网络应该预测哪一列？请点击它。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Training rows or test rows</source>
        <translation>训练集或测试集</translation>
    </message>
    <message>
        <source>Show one class, and count each</source>
        <translation>只显示一个类别，并查看各类的数量</translation>
    </message>
    <message>
        <source>One record</source>
        <translation>一条记录</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>正在读取 {0}…</translation>
    </message>
    <message>
        <source>{0:,} rows</source>
        <translation>{0:,} 行</translation>
    </message>
    <message>
        <source>{0:,} training rows and {1:,} test rows</source>
        <translation>{0:,} 行训练数据，{1:,} 行测试数据</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>没有标签</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation>保存答案</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>maps</source>
        <translation>特征图</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace {0}?</source>
        <translation>要替换 {0} 吗？</translation>
    </message>
    <message>
        <source>Your name, to go with your drawings</source>
        <translation>你的名字（将附在你的画上）</translation>
    </message>
</context>
<context>
    <name>EditBar</name>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Take back every edit</source>
        <translation>撤回所有修改</translation>
    </message>
    <message>
        <source>Save as new</source>
        <translation>另存为新模型</translation>
    </message>
    <message>
        <source>Keep it as a new model</source>
        <translation>把它保留为一个新模型</translation>
    </message>
    <message>
        <source>{0} set</source>
        <translation>改了 {0} 个</translation>
    </message>
    <message>
        <source>{0} off</source>
        <translation>关了 {0} 个</translation>
    </message>
    <message>
        <source>{0:.0%} pruned</source>
        <translation>剪掉 {0:.0%}</translation>
    </message>
    <message>
        <source>Edited: {0}</source>
        <translation>已修改：{0}</translation>
    </message>
</context>
<context>
    <name>EditWork</name>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Test score {0}, was {1}</source>
        <translation>测试成绩 {0}，原为 {1}</translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Extra inputs</source>
        <translation>额外输入</translation>
    </message>
    <message>
        <source>Give it these as inputs too, and it needs fewer layers.</source>
        <translation>把这些也作为输入，它就不需要那么多层。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>The network&apos;s inputs</source>
        <translation>网络的输入</translation>
    </message>
    <message>
        <source>threshold input</source>
        <translation>阈值输入</translation>
    </message>
    <message>
        <source>Type a value, or nudge it with the arrow keys.</source>
        <translation>输入数值，或用方向键微调。</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>剪贴板上没有图片。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation>还没有读出任何内容。</translation>
    </message>
    <message>
        <source>Save the numbers as CSV</source>
        <translation>将数字保存为 CSV</translation>
    </message>
    <message>
        <source>Only the first file was opened: {0}</source>
        <translation>只打开了第一个文件：{0}</translation>
    </message>
    <message>
        <source>Added {0:,} drawings, and skipped {1:,} duplicates.</source>
        <translation>已加入 {0:,} 幅画，跳过 {1:,} 个重复项。</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>打开数据</translation>
    </message>
    <message>
        <source>Open a picture, data, a model, drawings or a lesson</source>
        <translation>打开图片、数据、模型、图画集或课程</translation>
    </message>
    <message>
        <source>Save model as</source>
        <translation>模型另存为</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>← Draw a digit on the canvas, and watch the ten bars under it.</source>
        <translation>← 在画布上画一个数字，看看下面的十根柱子。</translation>
    </message>
    <message>
        <source>↑ Open Inside, to see how the network read it.</source>
        <translation>↑ 打开“内部”，看看网络是怎样读它的。</translation>
    </message>
    <message>
        <source>↑ Now train your own: open Train, and press Train. It takes a few seconds.</source>
        <translation>↑ 现在训练你自己的网络：打开“训练”页，按“训练”。只需几秒。</translation>
    </message>
    <message>
        <source>The Lessons menu has a short course, from one neuron to convolutions.</source>
        <translation>“课程”菜单里有一套短课程，从一个神经元讲到卷积。</translation>
    </message>
</context>
<context>
    <name>Heat</name>
    <message>
        <source>If there were more ink</source>
        <translation>如果增加墨迹</translation>
    </message>
    <message>
        <source>The ink that is there</source>
        <translation>现有的墨迹</translation>
    </message>
    <message>
        <source>against {0}</source>
        <translation>反对 {0}</translation>
    </message>
    <message>
        <source>for {0}</source>
        <translation>支持 {0}</translation>
    </message>
</context>
<context>
    <name>Histograms</name>
    <message>
        <source>gradient</source>
        <translation>梯度</translation>
    </message>
</context>
<context>
    <name>InputPreview</name>
    <message>
        <source>What the network sees</source>
        <translation>网络看到的图像</translation>
    </message>
</context>
<context>
    <name>LayerEditor</name>
    <message>
        <source>Add a hidden layer</source>
        <translation>添加隐藏层</translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation>移除这一层</translation>
    </message>
    <message>
        <source>{0}. Under it: the shape that it gives, and its weights.</source>
        <translation>{0}。下面是它的输出形状和权重个数。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>LearnedView</name>
    <message>
        <source>Learned</source>
        <translation>学到了什么</translation>
    </message>
    <message>
        <source>What the weights have become. Watch them take shape as it trains.</source>
        <translation>权重学成了什么样。训练时可以看着它们成形。</translation>
    </message>
    <message>
        <source>The first layer&apos;s weights</source>
        <translation>第一层的权重</translation>
    </message>
    <message>
        <source>Weights by layer</source>
        <translation>各层的权重</translation>
    </message>
    <message>
        <source>What it takes each class to be</source>
        <translation>网络心目中每个类别的样子</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Set this share of each layer&apos;s weights, the smallest, to 0</source>
        <translation>把每层中这一比例的最小权重设为 0</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Your own words, for the report</source>
        <translation>你自己的话，会写入报告</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0} 步，共 {1} 步</translation>
    </message>
    <message>
        <source>{0} scored {1}.</source>
        <translation>{0} 的成绩是 {1}。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>You predicted: {0}</source>
        <translation>你的预测：{0}</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>✓ {0:.0%} right. Well done.</source>
        <translation>✓ 正确率 {0:.0%}。做得好。</translation>
    </message>
    <message>
        <source>{0:.0%} right. Aim for {1:.0%}.</source>
        <translation>正确率 {0:.0%}。目标是 {1:.0%}。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A saved run could not be read, and was left as it is: {0}</source>
        <translation>有一条训练记录无法读取，已原样保留：{0}</translation>
    </message>
    <message>
        <source>What to show beside the canvas</source>
        <translation>在画布旁显示什么</translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>The outputs alone</source>
        <translation>只显示输出</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>The last hidden layer, flattened: a dot for each test row, and a large one for yours.</source>
        <translation>压成平面的最后一个隐藏层：每个测试行一个点，大点是你的输入。</translation>
    </message>
    <message>
        <source>How it is flattened</source>
        <translation>压成平面的方法</translation>
    </message>
    <message>
        <source>PCA: keeps the broad shape</source>
        <translation>PCA：保留整体形状</translation>
    </message>
    <message>
        <source>t-SNE: keeps neighbours together</source>
        <translation>t-SNE：让近邻聚在一起</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>The model&apos;s answer</source>
        <translation>模型的答案</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;course</source>
        <translation>课程目录(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Eraser on or off</source>
        <translation>橡皮开关(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>原始大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;One step</source>
        <translation>单步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About digitpad</source>
        <translation>关于 digitpad(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save model as…</source>
        <translation>模型另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the &amp;numbers as CSV…</source>
        <translation>将数字保存为 CSV(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;text</source>
        <translation>复制文字(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paste picture</source>
        <translation>粘贴图片(&amp;P)</translation>
    </message>
    <message>
        <source>Test &amp;sample</source>
        <translation>测试样本(&amp;S)</translation>
    </message>
    <message>
        <source>It read me &amp;wrong…</source>
        <translation>它认错了(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>暂停或继续(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>{0}, edited</source>
        <translation>{0}（已修改）</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>The model that reads your drawing</source>
        <translation>识别你的笔迹的模型</translation>
    </message>
    <message>
        <source>A second model, whose bars stand beside the first&apos;s, striped</source>
        <translation>第二个模型，它的柱子带条纹，并排显示</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>These two models have different inputs or classes, so only the first has bars.</source>
        <translation>这两个模型的输入或类别不同，所以只显示第一个的柱条。</translation>
    </message>
</context>
<context>
    <name>NetworkView</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Orange is positive; blue, dashed, negative. Drag a link or a unit.</source>
        <translation>橙色为正；蓝色虚线为负。可拖动连线或单元。</translation>
    </message>
    <message>
        <source>The network. Arrow keys choose a unit.</source>
        <translation>网络结构图。用方向键选择单元。</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Test sample</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>Show a random sample from the test data</source>
        <translation>从测试数据中随机取一个样本</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Eraser. The right mouse button erases too.</source>
        <translation>橡皮。鼠标右键也可以擦除。</translation>
    </message>
    <message>
        <source>The class of the points that you paint</source>
        <translation>所画的点属于哪一类</translation>
    </message>
    <message>
        <source>Paint {0}</source>
        <translation>画 {0} 类</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Scale and centre the drawing as MNIST&apos;s digits are. Switch it off to see why that matters.</source>
        <translation>像 MNIST 那样缩放并居中笔迹。关掉它，看看这一步为什么重要。</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>像素格</translation>
    </message>
    <message>
        <source>Show the canvas as 28x28 cells</source>
        <translation>以 28x28 像素格显示画布</translation>
    </message>
    <message>
        <source>Wrong?</source>
        <translation>认错了？</translation>
    </message>
    <message>
        <source>Say which digit it is, and keep the drawing to teach with</source>
        <translation>告诉它这是哪个数字，并保存笔迹用于教学</translation>
    </message>
    <message>
        <source>It is a {0}</source>
        <translation>这是 {0}</translation>
    </message>
    <message>
        <source>Teach it my drawings…</source>
        <translation>用我的笔迹教它…</translation>
    </message>
    <message>
        <source>Kept as a {0}. When you have a few, open the Teach tab.</source>
        <translation>已保存为 {0}。积累几个之后，请打开“教它”页。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Save as PNG or SVG</source>
        <translation>保存为 PNG 或 SVG</translation>
    </message>
</context>
<context>
    <name>Pair</name>
    <message>
        <source>The first column</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>The second column</source>
        <translation>第二列</translation>
    </message>
    <message>
        <source>Leave the other columns out, and show these two as a plane</source>
        <translation>略去其他列，把这两列显示为平面</translation>
    </message>
    <message>
        <source>Use just these</source>
        <translation>只用这两列</translation>
    </message>
    <message>
        <source>On the plane</source>
        <translation>放到平面上</translation>
    </message>
</context>
<context>
    <name>PictureBar</name>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Drag a box to read a part</source>
        <translation>拖出方框可只读一部分</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the text that was read</source>
        <translation>复制读出的文字</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV 表…</translation>
    </message>
    <message>
        <source>Save the numbers as CSV</source>
        <translation>将数字保存为 CSV</translation>
    </message>
</context>
<context>
    <name>Plane</name>
    <message>
        <source>The plane. The bars follow the pointer, and a drag paints points.</source>
        <translation>平面。柱子跟随指针变化，拖动可以画点。</translation>
    </message>
    <message>
        <source>Paint some points here</source>
        <translation>在这里画一些点</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Training pictures, with the chosen warps and glyphs</source>
        <translation>加入所选变形和字形后的训练图片</translation>
    </message>
</context>
<context>
    <name>RecordSheet</name>
    <message>
        <source>Its target vector</source>
        <translation>它的目标向量</translation>
    </message>
    <message>
        <source>in the file</source>
        <translation>文件中的值</translation>
    </message>
    <message>
        <source>scaled input</source>
        <translation>缩放后的输入</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>ResultsTab</name>
    <message>
        <source>The rows to score on</source>
        <translation>用于评分的数据</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>评分数据</translation>
    </message>
    <message>
        <source>⚠ These are for the model with your edits.</source>
        <translation>⚠ 这些是你修改后的模型的结果。</translation>
    </message>
    <message>
        <source>its test rows</source>
        <translation>它的测试行</translation>
    </message>
</context>
<context>
    <name>Rewind</name>
    <message>
        <source>Rewind the training</source>
        <translation>回放训练过程</translation>
    </message>
    <message>
        <source>The latest run has snapshots all along it. Other models have their start and their end.</source>
        <translation>最近一次训练全程都有快照，其他模型只有起点和终点。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>{0:.1%} trained</source>
        <translation>已训练 {0:.1%}</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>训练开始时</translation>
    </message>
</context>
<context>
    <name>RobustnessView</name>
    <message>
        <source>Robustness</source>
        <translation>稳健性</translation>
    </message>
    <message>
        <source>Accuracy, in %, on spoiled test pictures. A second model is drawn too.</source>
        <translation>在被破坏的测试图片上的准确率（%）。第二个模型也会画出。</translation>
    </message>
</context>
<context>
    <name>RunsTable</name>
    <message>
        <source>Run</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>已保存的训练记录</translation>
    </message>
    <message>
        <source>Click a run to use it. Ctrl-click several to overlay their curves.</source>
        <translation>点击一条记录即可使用该模型。按住 Ctrl 点选多条可叠加曲线。</translation>
    </message>
    <message>
        <source>Go on from where it stopped</source>
        <translation>从停止处接着训练</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Train a copy, with the settings above, as a new run. The layers must be the run&apos;s own.</source>
        <translation>按上面的设置训练一个副本，作为新的训练。各层须与原来相同。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Add it to the Model list for good</source>
        <translation>把它永久加入模型列表</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Train further</source>
        <translation>继续训练</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run</source>
        <translation>复制可重现这次训练的命令</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Save the chosen runs as one HTML file</source>
        <translation>把所选的训练保存为一个 HTML 文件</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>{0:.1f} s</source>
        <translation>{0:.1f} 秒</translation>
    </message>
    <message>
        <source>, stopped</source>
        <translation>，已中止</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Delete {0}? This cannot be undone.</source>
        <translation>要删除 {0} 吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>SampleGrid</name>
    <message>
        <source>Nothing to show here.</source>
        <translation>这里没有可显示的内容。</translation>
    </message>
</context>
<context>
    <name>ScoresView</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Where it goes wrong. Click a cell for its samples, and a sample to try it.</source>
        <translation>它错在哪里。点格子看样本，点样本来试一试。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>各类别的成绩</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision: how often that answer is right. Recall: how much of that class is found.</source>
        <translation>精确率：给出该答案时有多少是对的。召回率：该类别有多少被找出来。</translation>
    </message>
    <message>
        <source>All mistakes</source>
        <translation>所有错误</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Predicted against actual, and the residuals</source>
        <translation>预测值与实际值，以及残差</translation>
    </message>
    <message>
        <source>{0:.2%} of {1:,} right; the commonest class is {2:.1%}</source>
        <translation>{1:,} 个中答对 {0:.2%}；最常见类别占 {2:.1%}</translation>
    </message>
    <message>
        <source>Off by {0:,.5g} on average, over {1:,} rows; the mean is off by {2:,.5g}</source>
        <translation>{1:,} 行的平均误差为 {0:,.5g}；平均值的误差为 {2:,.5g}</translation>
    </message>
    <message>
        <source>{1} read as {2}: {0:,} in all, the most confident first</source>
        <translation>有 {0:,} 个 {1} 被认成 {2}，最有把握的排在前面</translation>
    </message>
    <message>
        <source>Actual → predicted, the furthest off first</source>
        <translation>实际值 → 预测值，误差最大的排在前面</translation>
    </message>
    <message>
        <source>{0:,} mistakes, the worst first</source>
        <translation>{0:,} 个错误，最严重的排在前面</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Saved, with your edits to the model.</source>
        <translation>已保存，包含你对模型的修改。</translation>
    </message>
    <message>
        <source>The chosen model takes other inputs. Train one on this data to try its rows.</source>
        <translation>所选模型需要另一种输入。先用这份数据训练一个模型，再来试这些行。</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>The kind of network, with settings that suit it</source>
        <translation>网络的种类，以及适合它的设置</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far the points are shaken</source>
        <translation>点被抖动的幅度</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the other settings</source>
        <translation>显示其他设置</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>StepView</name>
    <message>
        <source>One step</source>
        <translation>单步学习</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>True gradient</source>
        <translation>真实梯度</translation>
    </message>
    <message>
        <source>Off: the book&apos;s rule, which leaves out the output&apos;s slope</source>
        <translation>关闭时使用书中的规则，即略去输出层的斜率</translation>
    </message>
    <message>
        <source>One step of backpropagation on your input. It runs on a copy.</source>
        <translation>对你的输入做一步反向传播。只作用于副本。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>New outputs</source>
        <translation>新的输出</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>权重更新</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Draw a digit to step through learning from it.</source>
        <translation>写一个数字，逐步查看网络如何从中学习。</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>分摊误差</translation>
    </message>
    <message>
        <source>Show a test sample from which it has much to learn</source>
        <translation>显示一个值得它学习的测试样本</translation>
    </message>
    <message>
        <source>Find a mistake</source>
        <translation>找一个错例</translation>
    </message>
    <message>
        <source>It is so sure of {0} that it has nothing to learn. So suppose that this were {1}.</source>
        <translation>它对 {0} 太有把握，没什么可学的。那就假设这是 {1}。</translation>
    </message>
    <message>
        <source>It answers {0}, and is taught {1}.</source>
        <translation>它回答 {0}，被教的是 {1}。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source> (the {0} most active of {1})</source>
        <translation>（{1} 个中最活跃的 {0} 个）</translation>
    </message>
    <message>
        <source>the outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>how far off each output is</source>
        <translation>每个输出差了多少</translation>
    </message>
    <message>
        <source>the hidden units</source>
        <translation>隐藏单元</translation>
    </message>
    <message>
        <source>what the outputs should be</source>
        <translation>输出应有的值</translation>
    </message>
    <message>
        <source>each unit&apos;s share of the blame</source>
        <translation>每个单元应承担的误差</translation>
    </message>
    <message>
        <source>last layer</source>
        <translation>最后一层</translation>
    </message>
    <message>
        <source>the outputs after the step</source>
        <translation>这一步之后的输出</translation>
    </message>
    <message>
        <source>how far each has moved</source>
        <translation>每个输出移动了多少</translation>
    </message>
    <message>
        <source>the inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>first layer</source>
        <translation>第一层</translation>
    </message>
    <message>
        <source>first layer, a tile for each unit</source>
        <translation>第一层，每个单元一格</translation>
    </message>
</context>
<context>
    <name>SymbolWork</name>
    <message>
        <source>Symbols {0}</source>
        <translation>符号集 {0}</translation>
    </message>
    <message>
        <source>{0} from nothing</source>
        <translation>{0}（从零训练）</translation>
    </message>
</context>
<context>
    <name>SymbolsTab</name>
    <message>
        <source>Your sets of symbols</source>
        <translation>你的符号集</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>As one file, for others to merge</source>
        <translation>导出为一个文件，供他人合并</translation>
    </message>
    <message>
        <source>A new class&apos;s name</source>
        <translation>新类别的名称</translation>
    </message>
    <message>
        <source>Name a class, such as heart</source>
        <translation>给类别起名，例如：心形</translation>
    </message>
    <message>
        <source>Move the chosen examples to another class</source>
        <translation>把选中的示例移到另一个类别</translation>
    </message>
    <message>
        <source>Delete the chosen examples</source>
        <translation>删除所选样例</translation>
    </message>
    <message>
        <source>Undo the last change to the set</source>
        <translation>撤销对符号集的上一次修改</translation>
    </message>
    <message>
        <source>Train a new network on these examples alone, to see what the borrowed features are worth</source>
        <translation>只用这些示例训练一个新网络，看看借来的特征有多大作用</translation>
    </message>
    <message>
        <source>Train from nothing</source>
        <translation>从零训练</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Keep it among your runs</source>
        <translation>保存到你的训练记录中</translation>
    </message>
    <message>
        <source>Test on people it has not seen</source>
        <translation>用它没见过的人来测试</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建符号集</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Name two classes or more. Draw on the left, and press Add drawing.</source>
        <translation>请至少命名两个类别。在左边画好后，按“加入所画”。</translation>
    </message>
    <message>
        <source>On features borrowed from best: {0}</source>
        <translation>借用 best 的特征：{0}</translation>
    </message>
    <message>
        <source>Trained from nothing: {0}</source>
        <translation>从零训练：{0}</translation>
    </message>
    <message>
        <source>too few examples to hold any out for a score</source>
        <translation>示例太少，无法留出一部分来评分</translation>
    </message>
    <message>
        <source>{0:.0%} of {1} held-out examples, where guessing scores {2:.0%}</source>
        <translation>{1} 个留出的示例中答对 {0:.0%}，靠猜可得 {2:.0%}</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
    <message>
        <source>The set&apos;s name</source>
        <translation>符号集的名称</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>TeachTab</name>
    <message>
        <source>Teach it my drawings</source>
        <translation>用我的笔迹教它</translation>
    </message>
    <message>
        <source>Teaching progress</source>
        <translation>教学进度</translation>
    </message>
    <message>
        <source>My drawings</source>
        <translation>我的笔迹</translation>
    </message>
    <message>
        <source>The chosen drawing&apos;s label</source>
        <translation>所选笔迹的标签</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fine-tunes a copy of the model on your drawings, with MNIST mixed in against forgetting.</source>
        <translation>用你的笔迹微调模型的副本，同时混入 MNIST，以免它遗忘。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>When it misreads you, press Wrong? and pick the right digit. Your drawings collect here.</source>
        <translation>它认错时，点击“认错了？”并选择正确的数字。你的笔迹会收集在这里。</translation>
    </message>
    <message>
        <source>Delete this drawing? This cannot be undone.</source>
        <translation>要删除这个笔迹吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Now using {0}, trained on all {1} drawings below. The original model is still there.</source>
        <translation>现在使用 {0}，它学习了下面全部 {1} 个笔迹。原模型仍然保留。</translation>
    </message>
    <message>
        <source>Those same drawings: {0:.1%} before, {1:.1%} after. Draw new ones for a fair test.</source>
        <translation>这些笔迹本身：之前 {0:.1%}，之后 {1:.1%}。请写新的数字来公平检验。</translation>
    </message>
    <message>
        <source>MNIST&apos;s test digits: {0:.2%} before, {1:.2%} after.</source>
        <translation>MNIST 测试数字：之前 {0:.2%}，之后 {1:.2%}。</translation>
    </message>
</context>
<context>
    <name>TrainPlan</name>
    <message>
        <source>untrained</source>
        <translation>未训练</translation>
    </message>
</context>
<context>
    <name>TrainTab</name>
    <message>
        <source>Curves of loss and accuracy</source>
        <translation>损失和准确率曲线</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train a new model. Nothing is overwritten.</source>
        <translation>训练一个新模型。不会覆盖任何内容。</translation>
    </message>
    <message>
        <source>With smoothing, each target keeps a small share for every wrong class. Even a perfect answer then has some loss: that is the floor.</source>
        <translation>使用平滑后，目标会给每个错误类别留一小份。因此即使回答完美也有一些损失：这就是下限。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>While paused: one batch</source>
        <translation>暂停时：学一个批量</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep what has been learned</source>
        <translation>停止，并保留已学到的内容</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A small problem would be over before you could watch it</source>
        <translation>小问题学得太快，来不及看</translation>
    </message>
    <message>
        <source>Training progress</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Save the curves as PNG, SVG or CSV</source>
        <translation>把曲线保存为 PNG、SVG 或 CSV</translation>
    </message>
    <message>
        <source>Press Train, and watch a new network learn.</source>
        <translation>点击“训练”，看一个新网络如何学习。</translation>
    </message>
    <message>
        <source>This cannot be trained: {0}</source>
        <translation>无法训练：{0}</translation>
    </message>
    <message>
        <source>Choose the column to predict, on the Data tab.</source>
        <translation>请在“数据”页选择要预测的列。</translation>
    </message>
    <message>
        <source>Getting the data ready…</source>
        <translation>正在准备数据…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>step {0:,}, in epoch {1:,}</source>
        <translation>第 {0:,} 步（第 {1:,} 轮）</translation>
    </message>
    <message>
        <source>Paused after {0}</source>
        <translation>已暂停于{0}</translation>
    </message>
    <message>
        <source>{0} s left</source>
        <translation>还剩 {0} 秒</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>还剩 {0} 分钟</translation>
    </message>
    <message>
        <source>Training: {0} · {1}</source>
        <translation>训练中：{0} · {1}</translation>
    </message>
    <message>
        <source>The answers on the left are from {0}.</source>
        <translation>左侧的回答来自 {0}。</translation>
    </message>
    <message>
        <source>Train will start from your edits.</source>
        <translation>训练将从你修改后的权重开始。</translation>
    </message>
    <message>
        <source>Its weights are still random.</source>
        <translation>它的权重还是随机的。</translation>
    </message>
    <message>
        <source>{0} diverged. It answers with its last sound weights.</source>
        <translation>{0} 已发散。它用最后一组正常的权重作答。</translation>
    </message>
    <message>
        <source>{0}, stopped after step {1:,}</source>
        <translation>{0}，停在第 {1:,} 步</translation>
    </message>
    <message>
        <source>{0}, before your edits</source>
        <translation>{0}，修改之前</translation>
    </message>
    <message>
        <source>with glyphs</source>
        <translation>加入了字形</translation>
    </message>
    <message>
        <source>without glyphs</source>
        <translation>未加入字形</translation>
    </message>
    <message>
        <source>{0} on test rows, {1:.1%} on mouse digits</source>
        <translation>测试集 {0}，鼠标数字 {1:.1%}</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>in training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>The model could not be saved among your runs: {0}. Use File &gt; Save model as.</source>
        <translation>模型未能保存到训练记录中：{0}。请使用“文件 &gt; 模型另存为”。</translation>
    </message>
</context>
<context>
    <name>UnitPanel</name>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>× input</source>
        <translation>× 输入</translation>
    </message>
    <message>
        <source>Its weights. Click one to change it.</source>
        <translation>它的权重。点一个即可修改。</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>关闭单元</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Layer {0}, unit {1}</source>
        <translation>第 {0} 层，单元 {1}</translation>
    </message>
    <message>
        <source>Layer {0}, filter {1} (at its peak)</source>
        <translation>第 {0} 层，滤波器 {1}（最强处）</translation>
    </message>
    <message>
        <source>products {0:.3f} + bias {1:.3f} = {2:.3f}</source>
        <translation>乘积之和 {0:.3f} + 偏置 {1:.3f} = {2:.3f}</translation>
    </message>
    <message>
        <source>batch norm, then </source>
        <translation>批归一化，然后 </translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>开启单元</translation>
    </message>
    <message>
        <source>weight {0}</source>
        <translation>权重 {0}</translation>
    </message>
</context>
<context>
    <name>Variety</name>
    <message>
        <source>Examples made by code teach it the styles that the data lacks. Glyphs also teach it to say ?</source>
        <translation>由代码生成的样例能教它数据中缺少的写法。字形还能教它回答 ?</translation>
    </message>
    <message>
        <source>More examples</source>
        <translation>更多样例</translation>
    </message>
    <message>
        <source>glyphs drawn by code</source>
        <translation>代码画的字形</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>copies turned {0:g}°</source>
        <translation>旋转 {0:g}° 的副本</translation>
    </message>
    <message>
        <source>none: the data alone</source>
        <translation>无：只用数据本身</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Where more input would speak for a class (orange), and where against it (blue, with a minus).</source>
        <translation>哪里的输入增加会支持某个类别（橙色），哪里会反对（蓝色，带减号）。</translation>
    </message>
    <message>
        <source>The class to explain</source>
        <translation>要解释的类别</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>its answer</source>
        <translation>它的答案</translation>
    </message>
    <message>
        <source>Draw a digit to see what speaks for it.</source>
        <translation>写一个数字，看看哪些地方支持这个答案。</translation>
    </message>
</context>
</TS>
