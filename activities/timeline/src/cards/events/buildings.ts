export const buildings: string = `
* -447 | Work begins on the Parthenon | It is a temple to Athena, on the Acropolis of Athens. | Parthenon
-356 | The Temple of Artemis at Ephesus is burned down | The man who did it wanted to be famous. | Temple of Artemis
113 | Trajan's Column is finished in Rome | A spiral of carvings tells of his wars in Dacia. | Trajan's Column
122 | Hadrian, who gives his name to the Wall, visits Britain | The Wall runs from coast to coast across northern England. | Hadrian's Wall
315 | The Arch of Constantine is dedicated in Rome | Many of its carvings were taken from older monuments. | Arch of Constantine
* 330 | Constantinople is dedicated as Rome's new capital | It is now Istanbul. | Constantinople
537 | Justinian's Hagia Sophia is finished | It has been a church, a mosque and a museum. | Hagia Sophia
691 | The Dome of the Rock is finished in Jerusalem | It is one of the oldest Islamic buildings. | Dome of the Rock
710 | Nara becomes the capital of Japan | It was laid out on the model of the Chinese capital. | Heijō-kyō
752 | The Great Buddha of Nara is dedicated | The bronze figure is about fifteen metres tall. | Tōdai-ji
762 | Baghdad is founded | It was laid out as a perfect circle. | Baghdad
803 | The Leshan Giant Buddha is finished | It is carved from a cliff, and is seventy-one metres tall. | Leshan Giant Buddha
1065 | Edward the Confessor's Westminster Abbey is consecrated | English monarchs have been crowned there ever since. | Westminster Abbey
1147 | Moscow is first mentioned in a chronicle | It was then a small border town. | Moscow
* 1173 | Work begins on the Tower of Pisa | It began to lean before the third floor was finished. | Leaning Tower of Pisa
1248 | The first stone of Cologne Cathedral is laid | It took more than six centuries to finish. | Cologne Cathedral
1260 | Chartres Cathedral is dedicated | It still has most of its medieval stained glass. | Chartres Cathedral
1283 | Edward I starts to build Caernarfon Castle | It was one of a ring of castles to hold Wales. | Caernarfon Castle
1357 | The first stone of Prague's Charles Bridge is laid | Thirty statues now line it. | Charles Bridge
1386 | Work begins on Milan Cathedral | It has thousands of statues. | Milan Cathedral
1395 | The palace of Gyeongbokgung is built in Seoul | It was the main home of the Joseon kings. | Gyeongbokgung
* 1420 | The Forbidden City is finished in Beijing | Twenty-four emperors lived there. | Forbidden City
1482 | The Portuguese build Elmina Castle in West Africa | It became a centre of the slave trade. | Elmina Castle
1506 | The first stone of the new St Peter's is laid in Rome | Michelangelo later designed its dome. | St. Peter's Basilica
1519 | Work begins on the château of Chambord | Its double staircase may be Leonardo's idea. | Château de Chambord
1535 | Pizarro founds Lima | He called it the City of the Kings. | Lima
1538 | Bogotá is founded | It lies high in the Andes. | Bogotá
1549 | Salvador is founded as Brazil's first capital | It stands on the Bay of All Saints. | Salvador, Bahia
1554 | Jesuits found São Paulo | It is now the largest city in Brazil. | São Paulo
1561 | Saint Basil's Cathedral is consecrated in Moscow | Ivan the Terrible built it to mark a conquest. | Saint Basil's Cathedral
1565 | Rio de Janeiro is founded | Its name means January River. | Rio de Janeiro
1571 | The Spanish make Manila their capital in Asia | Galleons sailed from there to Mexico. | Manila
1591 | The Charminar is built in Hyderabad | Its name means "four minarets". | Charminar
1607 | English settlers found Jamestown | It was England's first lasting settlement in America. | Jamestown, Virginia
1608 | Champlain founds Quebec | Its old town still has its walls. | Quebec City
1616 | The Blue Mosque is finished in Istanbul | It is named for the tiles inside. | Blue Mosque, Istanbul
1630 | Boston, Massachusetts, is founded | Puritans named it after a town in England. | Boston | Boston is founded
* 1631 | Mumtaz Mahal dies, and the Taj Mahal is planned as her tomb | Her husband, Shah Jahan, lies beside her. | Mumtaz Mahal
1642 | Montreal is founded | It was first called Ville-Marie. | Montreal
1652 | The Dutch found Cape Town | It supplied ships on their way to Asia. | Cape Town
1656 | Delhi's Jama Masjid is finished | Shah Jahan built it of red sandstone and marble. | Jama Masjid, Delhi
* 1682 | Louis XIV moves his court to Versailles | It had begun as his father's hunting lodge. | Palace of Versailles
1697 | The first service is held in Wren's St Paul's | The old cathedral had burned in the Great Fire. | St Paul's Cathedral
* 1703 | Peter the Great founds Saint Petersburg | He built it on marshes, as a window on Europe. | Saint Petersburg
1718 | The French found New Orleans | Jazz was later born there. | New Orleans
1759 | The British Museum opens | It began with one doctor's collection. | British Museum
1763 | Rio de Janeiro becomes Brazil's capital | It was the port for the gold mines inland. | Rio de Janeiro
1764 | Catherine the Great starts the Hermitage collection | It now fills the Winter Palace. | Hermitage Museum
1781 | Los Angeles is founded | It began with forty-four settlers. | Los Angeles
1782 | Bangkok becomes the capital of Siam | Its full name is among the longest of any city. | Bangkok
1791 | The Brandenburg Gate is finished | The Berlin Wall later ran right beside it. | Brandenburg Gate
1793 | The Louvre opens as a museum | It had been a palace of the French kings. | Louvre
1793 | George Washington lays the first stone of the US Capitol | Its great dome came seventy years later. | United States Capitol | Washington lays the first stone of the Capitol
1799 | The Palace of the Winds is built in Jaipur | Women of the court watched the street through its lattices. | Hawa Mahal
1800 | The White House is first lived in | John Adams was the first president to move in. | White House
1819 | Stamford Raffles founds a port at Singapore | It is now one of the busiest in the world. | Stamford Raffles
1819 | The Prado opens in Madrid | It shows the paintings of Spain's kings. | Museo del Prado
1825 | The Erie Canal opens | It joined New York to the Great Lakes. | Erie Canal
1834 | Fire destroys Britain's old Houses of Parliament | It began with the burning of old tally sticks. | Burning of Parliament
1835 | Melbourne is founded | A gold rush soon made it one of the world's richest cities. | Melbourne
1835 | Madame Tussaud opens her waxworks in London | She had made death masks in the French Revolution. | Madame Tussauds
1836 | The Arc de Triomphe is opened | Napoleon had ordered it thirty years before. | Arc de Triomphe
1843 | The Tivoli Gardens open in Copenhagen | They helped to inspire Disneyland. | Tivoli Gardens
1859 | The clock tower of Big Ben is finished | The name really belongs to the great bell. | Big Ben
* 1869 | The Suez Canal opens | It saves ships the voyage round Africa. | Suez Canal
1869 | Work begins on Neuschwanstein Castle | King Ludwig II died before it was finished. | Neuschwanstein Castle
1870 | New York's Metropolitan Museum is founded | It stands on the edge of Central Park. | Metropolitan Museum of Art
1871 | The Royal Albert Hall opens | It is the home of the Proms. | Royal Albert Hall
1875 | The Paris Opera opens its Palais Garnier | The Phantom of the Opera is set there. | Palais Garnier
1881 | London's Natural History Museum opens | Its walls are covered in terracotta animals. | Natural History Museum, London
* 1882 | Work begins on the Sagrada Família | Gaudí soon took over, and is buried in its crypt. | Sagrada Família
1883 | The Brooklyn Bridge opens | Emily Roebling saw the work through when her husband fell ill. | Brooklyn Bridge
1884 | The Washington Monument is finished | It was briefly the tallest structure in the world. | Washington Monument
1885 | The Rijksmuseum's building opens in Amsterdam | A cycle path runs through it. | Rijksmuseum
* 1886 | The Statue of Liberty is unveiled | It was a gift from the people of France. | Statue of Liberty
* 1889 | The Eiffel Tower is finished | It was built for a world's fair, and meant to stand for twenty years. | Eiffel Tower
1890 | The Forth Bridge opens in Scotland | Painting it became a byword for an endless job. | Forth Bridge
1891 | Carnegie Hall opens | Tchaikovsky conducted on its first night. | Carnegie Hall
1892 | Ellis Island opens to immigrants | About twelve million people passed through it. | Ellis Island
1894 | Tower Bridge opens in London | Steam engines first raised its roadway. | Tower Bridge
1900 | The Paris Métro opens | It was ready for that year's world's fair. | Paris Métro
1902 | The Egyptian Museum opens on Tahrir Square | It was long the home of Tutankhamun's treasures. | Egyptian Museum
1904 | The New York subway opens | A ride cost five cents. | New York City Subway
1913 | Grand Central Terminal opens | Its ceiling is painted with the stars. | Grand Central Terminal
* 1914 | The Panama Canal opens | Its locks lift ships twenty-six metres. | Panama Canal
1922 | The Lincoln Memorial is dedicated | It is built like a Greek temple. | Lincoln Memorial
1927 | Australia's parliament moves to Canberra | The site was a compromise between Sydney and Melbourne. | Canberra
1929 | Vatican City becomes a state | It is the smallest country in the world. | Vatican City
1930 | The Chrysler Building opens | Its spire was built in secret, to win a race for height. | Chrysler Building
1931 | The statue of Christ the Redeemer is unveiled above Rio | It stands on the peak of Corcovado. | Christ the Redeemer (statue)
* 1931 | The Empire State Building becomes the world's tallest | It went up in little more than a year. | Empire State Building
1931 | New Delhi is inaugurated as India's capital | Edwin Lutyens planned it. | New Delhi
* 1932 | The Sydney Harbour Bridge opens | Locals call it the Coathanger. | Sydney Harbour Bridge
1935 | The Hoover Dam is dedicated | It holds back the Colorado River. | Hoover Dam
1937 | The Golden Gate Bridge opens | Its colour is called international orange. | Golden Gate Bridge
1941 | The carving of Mount Rushmore ends | It shows Washington, Jefferson, Theodore Roosevelt and Lincoln. | Mount Rushmore
1943 | The Pentagon is finished | It was built in sixteen months. | The Pentagon
1955 | Disneyland opens in California | It was built on orange groves in Anaheim. | Disneyland
1959 | New York's spiral Guggenheim Museum opens | Frank Lloyd Wright had died six months before. | Solomon R. Guggenheim Museum
1960 | Brasília becomes the capital of Brazil | Oscar Niemeyer designed its main buildings. | Brasília
* 1961 | The Berlin Wall goes up | It began as barbed wire, put up overnight. | Berlin Wall
1963 | The prison on Alcatraz closes | Al Capone had been held there. | Alcatraz Federal Penitentiary
1970 | The Aswan High Dam is finished | The temples of Abu Simbel were moved to escape its lake. | Aswan Dam
* 1973 | The Sydney Opera House is finished | Jørn Utzon, a Dane, designed its sails. | Sydney Opera House
1973 | Istanbul opens its first suspension bridge over the Bosporus | It joins Europe to Asia. | Bosphorus Bridge | A bridge first spans the Bosporus
1973 | Chicago's Sears Tower becomes the world's tallest building | It is a bundle of nine square tubes. | Willis Tower
1977 | The Pompidou Centre opens in Paris | Its pipes and escalators are on the outside. | Centre Pompidou
1986 | The Lotus Temple opens in Delhi | It has twenty-seven petals of marble. | Lotus Temple
* 1994 | The Channel Tunnel opens | No tunnel runs further under the sea. | Channel Tunnel
1997 | The Guggenheim Museum opens in Bilbao | Frank Gehry clad it in titanium. | Guggenheim Museum Bilbao
1998 | The Akashi Kaikyō Bridge opens in Japan | An earthquake moved its towers apart while it was being built. | Akashi Kaikyo Bridge
1999 | The Petronas Towers are officially opened | A bridge joins the twin towers of Kuala Lumpur. | Petronas Towers
2000 | Tate Modern opens in London | The building had been a power station. | Tate Modern
2002 | A new Library of Alexandria opens | It stands near the site of the ancient one. | Bibliotheca Alexandrina
2004 | The Millau Viaduct opens in France | Its highest mast is taller than the Eiffel Tower. | Millau Viaduct
2004 | London's Gherkin skyscraper opens | Norman Foster's firm designed it. | The Gherkin | The Gherkin opens in London
2007 | The Sheikh Zayed Grand Mosque opens in Abu Dhabi | It is faced in white marble. | Sheikh Zayed Grand Mosque
* 2010 | The Burj Khalifa opens in Dubai | It is more than eight hundred metres tall. | Burj Khalifa
2012 | London's Shard skyscraper is finished | Renzo Piano designed it. | The Shard | The Shard is finished in London
2012 | Tokyo Skytree opens | It is the tallest tower in the world. | Tokyo Skytree
2018 | The Statue of Unity is unveiled in India | It shows Vallabhbhai Patel, and is the world's tallest statue. | Statue of Unity
* 2019 | Fire destroys the roof and spire of Notre-Dame | The cathedral opened again five years later. | Notre-Dame de Paris
`;
