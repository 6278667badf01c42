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
        <source>Accuracy, % (line: training, dots: test)</source>
        <translation>准确率 %（线：训练，点：测试）</translation>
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
        <source>Add glyphs drawn by code</source>
        <translation>加入程序绘制的字形</translation>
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
        <source>book: the book&apos;s own</source>
        <translation>book：书中的网络</translation>
    </message>
    <message>
        <source>mlp: fully connected</source>
        <translation>mlp：全连接</translation>
    </message>
    <message>
        <source>cnn: convolutional</source>
        <translation>cnn：卷积网络</translation>
    </message>
    <message>
        <source>best: under 20 min</source>
        <translation>best：20 分钟以内</translation>
    </message>
    <message>
        <source>iris: flowers</source>
        <translation>iris：鸢尾花</translation>
    </message>
    <message>
        <source>regression: the course&apos;s</source>
        <translation>regression：讲义中的回归</translation>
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
        <source>The test rows have a class that the model never sees in training: {0}.</source>
        <translation>测试行中有模型在训练时从未见过的类别：{0}。</translation>
    </message>
    <message>
        <source>The columns were matched by their order.</source>
        <translation>各列按顺序对应。</translation>
    </message>
    <message>
        <source>{0} has words that the model never saw: {1}.</source>
        <translation>{0} 中有模型从未见过的词：{1}。</translation>
    </message>
    <message>
        <source>The first row was taken for data, as it has no names.</source>
        <translation>第一行没有列名，已当作数据。</translation>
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
        <source>The text was read as {0}.</source>
        <translation>文本按 {0} 编码读取。</translation>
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
        <source>As numbers</source>
        <translation>原始数值</translation>
    </message>
    <message>
        <source>As inputs</source>
        <translation>网络输入</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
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
        <source>Training part</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Test part</source>
        <translation>测试集</translation>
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
        <source>Pictures ({0});;All files (*)</source>
        <translation>图片 ({0});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Open model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Models ({0});;All files (*)</source>
        <translation>模型 ({0});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Merge drawings</source>
        <translation>合并手绘</translation>
    </message>
    <message>
        <source>Export as wih and who</source>
        <translation>导出为 wih 和 who</translation>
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
        <source>Save model as</source>
        <translation>模型另存为</translation>
    </message>
    <message>
        <source>Export as ONNX</source>
        <translation>导出为 ONNX</translation>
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
        <source>gradient size</source>
        <translation>梯度大小</translation>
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
    <name>LearnedView</name>
    <message>
        <source>Learned</source>
        <translation>学到了什么</translation>
    </message>
    <message>
        <source>What the weights have become. Press Train, and watch them take shape.</source>
        <translation>权重现在的样子。点击“训练”，看它们逐渐成形。</translation>
    </message>
    <message>
        <source>The first layer&apos;s weights, for up to 100 units</source>
        <translation>第一层的权重（最多 100 个单元）</translation>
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
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A saved run could not be read, and was left as it is: {0}</source>
        <translation>有一条训练记录无法读取，已原样保留：{0}</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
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
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>The last hidden layer, flattened by PCA: a dot for each test row, and a large one for yours.</source>
        <translation>用 PCA 把最后一个隐藏层压到平面上：每个小点是一行测试数据，大点是你的输入。</translation>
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
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About digitpad</source>
        <translation>关于 digitpad(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open picture…</source>
        <translation>打开图片(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;data file…</source>
        <translation>打开数据文件(&amp;D)…</translation>
    </message>
    <message>
        <source>Open data &amp;folder…</source>
        <translation>打开数据文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge drawings…</source>
        <translation>合并手绘(&amp;G)…</translation>
    </message>
    <message>
        <source>Open &amp;model…</source>
        <translation>打开模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save model as…</source>
        <translation>模型另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Export as ONN&amp;X…</source>
        <translation>导出为 ONNX(&amp;X)…</translation>
    </message>
    <message>
        <source>Export as &amp;wih and who…</source>
        <translation>导出为 wih 和 who(&amp;W)…</translation>
    </message>
    <message>
        <source>Export &amp;curves…</source>
        <translation>导出曲线(&amp;C)…</translation>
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
        <source>Pe&amp;n</source>
        <translation>画笔(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮(&amp;E)</translation>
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
    <name>ModelPicker</name>
    <message>
        <source>The model that reads your drawing</source>
        <translation>识别你的笔迹的模型</translation>
    </message>
    <message>
        <source>A second model, whose bars stand beside the first&apos;s in orange</source>
        <translation>第二个模型，它的橙色柱条与第一个并排显示</translation>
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
        <source>Each layer&apos;s activity and strongest links: orange is positive, blue negative. Click a unit.</source>
        <translation>每一层的激活值和最强的连接：橙色为正，蓝色为负。点击任一单元。</translation>
    </message>
    <message>
        <source>The network. Arrow keys choose a unit.</source>
        <translation>网络结构图。用方向键选择单元。</translation>
    </message>
    <message>
        <source>its weights</source>
        <translation>它的权重</translation>
    </message>
    <message>
        <source>weights × input</source>
        <translation>权重 × 输入</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>关闭单元</translation>
    </message>
    <message>
        <source>Only in this window: the saved model is untouched</source>
        <translation>只影响当前窗口：已保存的模型不会改变</translation>
    </message>
    <message>
        <source>All back on</source>
        <translation>全部开启</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>开启单元</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Layer {0}, unit {1}</source>
        <translation>第 {0} 层，单元 {1}</translation>
    </message>
    <message>
        <source>Layer {0}, filter {1}, where it is strongest</source>
        <translation>第 {0} 层，卷积核 {1}，响应最强处</translation>
    </message>
    <message>
        <source>sum of products {0:.3f} + bias {1:.3f} = {2:.3f}</source>
        <translation>乘积之和 {0:.3f} + 偏置 {1:.3f} = {2:.3f}</translation>
    </message>
    <message>
        <source>after batch normalisation: {0:.3f}</source>
        <translation>批归一化之后：{0:.3f}</translation>
    </message>
    <message>
        <source>Test score {0}, was {1}</source>
        <translation>测试成绩 {0}，原为 {1}</translation>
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
        <source>Pen</source>
        <translation>画笔</translation>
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
        <source>its own test rows</source>
        <translation>它自己的测试集</translation>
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
        <source>Accuracy, in %, on spoiled test pictures. Choose a second model to compare them.</source>
        <translation>测试图片受干扰后的准确率（%）。选择第二个模型即可对比。</translation>
    </message>
</context>
<context>
    <name>RunsTable</name>
    <message>
        <source>Run</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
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
        <source>The score on digits drawn by code as a mouse draws them. MNIST has few like them.</source>
        <translation>在程序模仿鼠标画出的数字上的得分。MNIST 中这类数字很少。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成训练</translation>
    </message>
    <message>
        <source>Go on from where it stopped</source>
        <translation>从停止处接着训练</translation>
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
        <source>Train a copy for the epochs above, as a new run</source>
        <translation>按上面的轮数继续训练一个副本，另存为新记录</translation>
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
        <source>{0} + glyphs</source>
        <translation>{0} + 字形</translation>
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
        <source>Where it goes wrong. Click a cell of the matrix to see its samples, and a sample to try it.</source>
        <translation>它错在哪里。点击矩阵的单元格查看样本，点击样本可以试一试。</translation>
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
        <source>The chosen model takes other inputs. Train one on this data to try its rows.</source>
        <translation>所选模型需要另一种输入。先用这份数据训练一个模型，再来试这些行。</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>The kind of network, with settings that suit it</source>
        <translation>网络的种类，以及适合它的设置</translation>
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
    <name>StepView</name>
    <message>
        <source>One step</source>
        <translation>单步学习</translation>
    </message>
    <message>
        <source>One step of backpropagation on your input. It runs on a copy: the model is untouched.</source>
        <translation>对你的输入做一步反向传播。它在副本上运行：模型不会改变。</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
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
        <source>Forward</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Hidden error</source>
        <translation>隐藏层误差</translation>
    </message>
    <message>
        <source>Weight change</source>
        <translation>权重变化</translation>
    </message>
    <message>
        <source>New outputs</source>
        <translation>新的输出</translation>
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
        <source>as shown</source>
        <translation>与显示的相同</translation>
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
        <source>Delete</source>
        <translation>删除</translation>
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
        <source>Pause</source>
        <translation>暂停</translation>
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
        <source>Training progress</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Export curves</source>
        <translation>导出曲线</translation>
    </message>
    <message>
        <source>in training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>Press Train, and watch a new network learn.</source>
        <translation>点击“训练”，看一个新网络如何学习。</translation>
    </message>
    <message>
        <source>Choose the column to predict, on the Data tab.</source>
        <translation>请在“数据”页选择要预测的列。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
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
        <source>{0} s left</source>
        <translation>还剩 {0} 秒</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>还剩 {0} 分钟</translation>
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
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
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
    <name>WhyView</name>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Where more input would speak for a class (orange), and where against it (blue).</source>
        <translation>在哪里增加输入会支持某个类别（橙色），在哪里会反对它（蓝色）。</translation>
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
