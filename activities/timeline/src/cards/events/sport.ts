export const sport: string = `
1829 | Oxford and Cambridge row their first Boat Race | Oxford won, at Henley. | The Boat Race
1851 | The yacht America wins the cup that takes her name | The United States kept it for well over a century. | America's Cup
1853 | The Melbourne Cricket Ground is laid out | It holds about a hundred thousand people. | Melbourne Cricket Ground
1857 | Sheffield FC, the oldest football club, is founded | Its members had to write their own rules. | Sheffield F.C.
1860 | Golf's first Open Championship is played | Eight players competed, at Prestwick. | The Open Championship
1861 | The first Melbourne Cup is run | It is called the race that stops a nation. | Melbourne Cup
1863 | The Football Association is formed in London | Its rules set football apart from rugby. | The Football Association
1871 | Scotland and England play the first rugby international | Scotland won, in Edinburgh. | Rugby union
1872 | Scotland and England play the first official football international | Nobody scored. | 1872 Scotland v England football match | Scotland and England play the first football international
1872 | The first FA Cup final is played | The Wanderers beat the Royal Engineers. | FA Cup
1875 | The first Kentucky Derby is run | The winner is draped in roses. | Kentucky Derby
1875 | The first organised indoor game of ice hockey is played | It took place in Montreal. | Ice hockey | The first indoor game of ice hockey is played
1877 | Wimbledon holds its first tennis championship | Only men played, and Spencer Gore won. | 1877 Wimbledon Championship
1877 | Australia and England play the first cricket Test | Australia won, in Melbourne. | Test cricket
1878 | Railway workers found the club that becomes Manchester United | It was first called Newton Heath. | Manchester United F.C.
1882 | A mock obituary for English cricket begins the Ashes | The trophy is a tiny urn. | The Ashes
1886 | Munitions workers found the football club Arsenal | That is why its badge is a cannon. | Arsenal F.C. | Munitions workers found Arsenal
1887 | Celtic Football Club is founded in Glasgow | It was set up to feed the poor of the city's East End. | Celtic F.C. | Celtic is founded in Glasgow
1892 | Liverpool Football Club is founded | Everton had just moved out of Anfield. | Liverpool F.C.
1894 | Pierre de Coubertin founds the International Olympic Committee | He later designed the five rings. | International Olympic Committee
1895 | Volleyball is invented | It was first called mintonette. | Volleyball
1895 | Flamengo is founded in Rio, as a rowing club | It now has more fans than any other Brazilian football club. | CR Flamengo
* 1896 | Athens holds the first modern Olympic Games | A Greek water carrier, Spyridon Louis, won the marathon. | 1896 Summer Olympics
1897 | Schoolboys found Juventus in Turin | Its name is Latin for youth. | Juventus FC
1899 | FC Barcelona is founded | A Swiss, Joan Gamper, advertised for players. | FC Barcelona
1899 | AC Milan is founded | Englishmen set it up for football and cricket. | AC Milan
1900 | Charlotte Cooper is the first woman to win an individual Olympic title | She won the tennis singles in Paris. | Charlotte Cooper (tennis)
1900 | Bayern Munich is founded | It has won more German titles than any other club. | FC Bayern Munich
1900 | The first Davis Cup is played | A Harvard student bought the trophy. | Davis Cup
1900 | The football club Ajax is founded in Amsterdam | Johan Cruyff grew up a few streets from its ground. | AFC Ajax | Ajax is founded in Amsterdam
1902 | Real Madrid is founded | The king later granted the title Real, or royal. | Real Madrid CF
1903 | The first Tour de France is ridden | A newspaper set it up to sell more copies. | 1903 Tour de France
1903 | Baseball's first modern World Series is played | Boston beat Pittsburgh. | World Series | Baseball's first World Series is played
1904 | FIFA is founded in Paris | It began with seven countries. | FIFA
1905 | Schoolboys found Galatasaray in Istanbul | It is named after their school. | Galatasaray S.K. (football)
1905 | Chelsea Football Club is founded to fill an empty stadium | It has played at Stamford Bridge ever since. | Chelsea F.C. | Chelsea is founded to fill an empty stadium
1909 | The first Giro d'Italia is ridden | Its leader now wears pink, the colour of the newspaper behind it. | Giro d'Italia
1910 | Old Trafford opens | Bobby Charlton called it the Theatre of Dreams. | Old Trafford
1911 | The first five-hundred-mile race is run at Indianapolis | Its winner now drinks milk. | Indianapolis 500
1919 | Babe Ruth is sold to the Yankees | Boston did not win the World Series again for decades. | Babe Ruth
1922 | Johnny Weissmuller swims a hundred metres in under a minute | He later played Tarzan in films. | Johnny Weissmuller
1923 | The first day-and-night race is run at Le Mans | The car that goes furthest wins. | 24 Hours of Le Mans
* 1924 | The first Winter Olympics are held | They took place at Chamonix, in France. | 1924 Winter Olympics
1929 | Enzo Ferrari founds his racing team | At first it raced Alfa Romeos. | Scuderia Ferrari
* 1930 | Uruguay wins the first football World Cup | The hosts beat Argentina in the final. | 1930 FIFA World Cup
1930 | The first Empire Games, later the Commonwealth Games, are held | They were held in Hamilton, Canada. | Commonwealth Games | The first Commonwealth Games are held
* 1936 | Jesse Owens wins four gold medals in Berlin | He won both sprints, the long jump and the relay. | Jesse Owens
1946 | The league that becomes the NBA is founded | Its first game was played in Toronto. | National Basketball Association
1947 | Jackie Robinson breaks baseball's colour bar | Every major team has retired his number. | Jackie Robinson
1947 | Real Madrid's Bernabéu stadium opens | It is named after the club's president. | Bernabéu (stadium)
* 1950 | The first Formula One championship race is run | It was held at Silverstone, an old airfield. | Formula One
1950 | The Maracanã opens in Rio | Brazil lost the World Cup there weeks later. | Maracanã Stadium
1954 | Roger Bannister runs a mile in under four minutes | He was a medical student, and ran it at Oxford. | Roger Bannister
1956 | Melbourne hosts the Olympic Games | They were the first Games south of the equator. | 1956 Summer Olympics
1957 | Althea Gibson is the first Black singles champion at Wimbledon | She later became a professional golfer. | Althea Gibson | Althea Gibson is the first Black champion at Wimbledon
1957 | The Camp Nou opens in Barcelona | Its name means "new field". | Camp Nou
1958 | Manchester United's plane crashes at Munich | Eight of the players died. | Munich air disaster
1960 | Abebe Bikila wins the Olympic marathon barefoot | The Ethiopian won again four years later, in shoes. | Abebe Bikila
1962 | Wilt Chamberlain scores a hundred points in one game | No film of the game exists. | Wilt Chamberlain
1963 | Bruce McLaren founds his racing team | He was a driver from New Zealand. | McLaren
1964 | Cassius Clay beats Sonny Liston for the heavyweight title | He soon took the name Muhammad Ali. | Muhammad Ali
1964 | Tokyo first hosts the Olympic Games | They were the first Games in Asia. | 1964 Summer Olympics
* 1966 | England wins the football World Cup | Geoff Hurst scored three times in the final. | 1966 FIFA World Cup
1966 | The Azteca stadium opens in Mexico City | Both Pelé and Maradona won the World Cup there. | Estadio Azteca
* 1967 | The first Super Bowl is played | The Green Bay Packers won. | Super Bowl I
1968 | Two sprinters raise their fists on the Olympic podium | Tommie Smith and John Carlos were protesting against racism. | Tommie Smith
1969 | Pelé scores his thousandth goal | It was a penalty, at the Maracanã. | Pelé
1970 | Paris Saint-Germain is founded | Its badge shows the Eiffel Tower. | Paris Saint-Germain FC
1971 | American table tennis players visit China | The trip opened the way for President Nixon. | Ping-pong diplomacy
1972 | Mark Spitz wins seven swimming golds at Munich | Each was a world record. | Mark Spitz
1973 | Billie Jean King wins the Battle of the Sexes | She beat Bobby Riggs in straight sets. | Billie Jean King
1973 | The racehorse Secretariat wins the Triple Crown | He took the last race by thirty-one lengths. | Secretariat (horse) | Secretariat wins the Triple Crown
1974 | Ali beats Foreman in the Rumble in the Jungle | They fought in Kinshasa, before dawn. | The Rumble in the Jungle
1974 | Hank Aaron passes Babe Ruth's record of home runs | He had received death threats as he neared it. | Hank Aaron
1975 | Arthur Ashe wins Wimbledon | The main court of the US Open is named after him. | Arthur Ashe
1975 | Ali and Frazier fight the Thrilla in Manila | It was the last of their three fights. | Thrilla in Manila
* 1976 | Nadia Comăneci scores a perfect ten | The scoreboard could not show it. | Nadia Comăneci
1980 | The Americans beat the Soviets in the Miracle on Ice | The American ice hockey team was mostly college players. | Miracle on Ice
1980 | Many nations boycott the Moscow Olympics | They were protesting at the invasion of Afghanistan. | 1980 Summer Olympics
1981 | The first London Marathon is run | The two leading men crossed the line hand in hand. | London Marathon
1983 | Australia takes the America's Cup | The yacht had a secret winged keel. | Australia II
1985 | Boris Becker wins Wimbledon at seventeen | He was unseeded. | Boris Becker
* 1986 | Maradona scores with the "Hand of God" | Minutes later he dribbled past half the England team to score again. | The hand of God
1986 | Mike Tyson becomes the youngest heavyweight champion | He was twenty. | Mike Tyson
1987 | New Zealand wins the first Rugby World Cup | The All Blacks beat France in Auckland. | 1987 Rugby World Cup
1989 | Liverpool fans die in a crush at Hillsborough | England's top grounds were then made all-seated. | Hillsborough disaster
1994 | Ayrton Senna is killed at Imola | Brazil declared three days of mourning. | Ayrton Senna
1995 | Mandela hands the Rugby World Cup to the Springboks | He wore the team's green jersey. | 1995 Rugby World Cup
1997 | Tiger Woods wins his first Masters | He was twenty-one, and won by twelve strokes. | Tiger Woods
1997 | Mike Tyson bites Evander Holyfield's ear | He was disqualified. | Evander Holyfield
* 2000 | Sydney hosts the Olympic Games | Cathy Freeman lit the flame, and then won her race. | 2000 Summer Olympics
2002 | Brazil wins its fifth football World Cup | Ronaldo scored both goals in the final against Germany. | 2002 FIFA World Cup
2003 | Jonny Wilkinson's drop goal wins England the Rugby World Cup | It came in the last minute of extra time. | 2003 Rugby World Cup
2004 | Greece wins the European football championship | It beat the hosts, Portugal, twice. | UEFA Euro 2004
2004 | The Red Sox end their long wait for a World Series | They had waited eighty-six years. | 2004 World Series
2007 | The new Wembley Stadium opens | An arch took the place of the old twin towers. | Wembley Stadium
2008 | Michael Phelps wins eight gold medals at one Olympics | In Beijing he beat Mark Spitz's record of seven. | Michael Phelps
* 2008 | Beijing hosts the Summer Olympics | Its main stadium is called the Bird's Nest. | 2008 Summer Olympics
2008 | Cricket's Indian Premier League begins | The Rajasthan Royals won the first season. | Indian Premier League
* 2010 | South Africa hosts the football World Cup | Spain won, to the drone of vuvuzelas. | 2010 FIFA World Cup
2010 | A Wimbledon match lasts more than eleven hours | John Isner and Nicolas Mahut played over three days. | Isner–Mahut match at the 2010 Wimbledon Championships
2016 | The Chicago Cubs win the World Series at last | They had waited a hundred and eight years. | Chicago Cubs
2016 | Rio hosts South America's first Olympics | Simone Biles won four gold medals there. | 2016 Summer Olympics
2019 | Eliud Kipchoge runs a marathon in under two hours | It was a staged run, and does not count as a record. | Eliud Kipchoge
2020 | Kobe Bryant dies in a helicopter crash | He played all his twenty seasons for the Lakers. | Kobe Bryant
`;
