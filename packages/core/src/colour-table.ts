/**
 * The colours that Tk 8.6 has and CSS does not. A name that ends in 1 also has the darker shades 2 to 4, which
 * colour.ts computes unless they are listed. So are the greys.
 */
export const colourTable: string =
  'antiquewhite1 ffefdb,aquamarine1 7fffd4,azure1 f0ffff,bisque1 ffe4c4,blue1 0000ff,brown1 ff4040,' +
  'burlywood1 ffd39b,cadetblue1 98f5ff,chartreuse1 7fff00,chocolate1 ff7f24,coral1 ff7256,cornsilk1 fff8dc,' +
  'cyan1 00ffff,darkgoldenrod1 ffb90f,darkolivegreen1 caff70,darkorange1 ff7f00,darkorchid1 bf3eff,' +
  'darkseagreen1 c1ffc1,darkslategray1 97ffff,deeppink1 ff1493,deepskyblue1 00bfff,dodgerblue1 1e90ff,' +
  'firebrick1 ff3030,gold1 ffd700,goldenrod1 ffc125,green1 00ff00,honeydew1 f0fff0,hotpink1 ff6eb4,hotpink2 ee6aa7,' +
  'hotpink3 cd6090,hotpink4 8b3a62,indianred1 ff6a6a,ivory1 fffff0,khaki1 fff68f,lavenderblush1 fff0f5,' +
  'lemonchiffon1 fffacd,lightblue1 bfefff,lightcyan1 e0ffff,lightgoldenrod1 ffec8b,lightpink1 ffaeb9,' +
  'lightsalmon1 ffa07a,lightskyblue1 b0e2ff,lightsteelblue1 cae1ff,lightyellow1 ffffe0,magenta1 ff00ff,' +
  'maroon1 ff34b3,mediumorchid1 e066ff,mediumpurple1 ab82ff,mistyrose1 ffe4e1,navajowhite1 ffdead,olivedrab1 c0ff3e,' +
  'orange1 ffa500,orangered1 ff4500,orchid1 ff83fa,palegreen1 9aff9a,paleturquoise1 bbffff,palevioletred1 ff82ab,' +
  'peachpuff1 ffdab9,pink1 ffb5c5,plum1 ffbbff,purple1 9b30ff,red1 ff0000,rosybrown1 ffc1c1,royalblue1 4876ff,' +
  'salmon1 ff8c69,seagreen1 54ff9f,seashell1 fff5ee,sienna1 ff8247,skyblue1 87ceff,slateblue1 836fff,' +
  'slategray1 c6e2ff,snow1 fffafa,springgreen1 00ff7f,steelblue1 63b8ff,tan1 ffa54f,thistle1 ffe1ff,tomato1 ff6347,' +
  'turquoise1 00f5ff,violetred1 ff3e96,wheat1 ffe7ba,yellow1 ffff00,lightgoldenrod eedd82,lightslateblue 8470ff,' +
  'navyblue 000080,violetred d02090';
