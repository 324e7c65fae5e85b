export const journeys: string = `
* 1295 | Marco Polo comes home to Venice | He dictated the book of his travels while in prison. | Marco Polo
1324 | Mansa Musa of Mali sets out for Mecca, laden with gold | He spent so much in Cairo that the price of gold fell. | Mansa Musa
1324 | Marco Polo dies in Venice | He is said to have claimed that he had not told half of what he saw. | Marco Polo
1325 | Ibn Battuta sets out on his travels | He left Tangier for Mecca, and went on as far as China. | Ibn Battuta
1405 | Zheng He's treasure fleet first sails from China | Later voyages reached the east coast of Africa. | Zheng He
1460 | Henry the Navigator dies | He sent Portuguese ships down the coast of Africa. | Prince Henry the Navigator
1488 | Bartolomeu Dias rounds the Cape of Good Hope | He showed that ships could sail from Europe to the Indian Ocean. | Bartolomeu Dias
* 1492 | Columbus first reaches the Caribbean | He believed that he had reached Asia. | Christopher Columbus
1493 | Columbus sets out on his second voyage | This time he had seventeen ships. | Voyages of Christopher Columbus
1497 | John Cabot reaches North America | He was an Italian, and sailed from Bristol. | John Cabot
1498 | Vasco da Gama reaches India by sea | He landed near Calicut, a centre of the spice trade. | Vasco da Gama
1500 | Pedro Álvares Cabral lands in Brazil | He was on his way to India. | Pedro Álvares Cabral
1513 | Balboa crosses Panama and sees the Pacific | He called it the South Sea. | Vasco Núñez de Balboa
1513 | Ponce de León reaches Florida | He named it for the Easter feast of flowers. | Juan Ponce de León
1519 | Cortés lands in Mexico | He sank his ships so that his men could not turn back. | Hernán Cortés
* 1520 | Magellan sails through his strait into the Pacific | He named the ocean for its calm. | Strait of Magellan
1521 | Magellan is killed in the Philippines | Lapulapu's warriors defeated him at Mactan. | Ferdinand Magellan
* 1522 | A ship completes the first voyage round the world | Only eighteen men came home in the Victoria. | Juan Sebastián Elcano | A ship first sails right round the world
1524 | Verrazzano sails into New York harbour | A bridge there bears his name. | Giovanni da Verrazzano
1534 | Jacques Cartier first sails to Canada | He claimed the land for the king of France. | Jacques Cartier
1542 | Orellana travels down the Amazon to the sea | The river is named for women warriors whom his party reported. | Francisco de Orellana
1545 | The warship Mary Rose sinks | Her hull was raised more than four centuries later. | Mary Rose
1580 | Francis Drake completes his voyage round the world | The queen had him knighted aboard the Golden Hind. | Francis Drake
1590 | The colony of Roanoke is found deserted | The word "Croatoan" was carved on a post. | Roanoke Colony
1596 | Willem Barentsz sights Spitsbergen | His crew then spent a winter trapped in the ice. | Willem Barentsz
1606 | Willem Janszoon makes the first known European landing in Australia | His ship was the Duyfken, or Little Dove. | Willem Janszoon
1609 | Henry Hudson sails up the river that bears his name | He was looking for a way to Asia. | Henry Hudson
1616 | Dirk Hartog leaves a pewter plate in Western Australia | It is now in Amsterdam's Rijksmuseum. | Dirk Hartog
* 1620 | The Mayflower carries the Pilgrims to America | They founded Plymouth, in Massachusetts. | Mayflower
1628 | The warship Vasa sinks on her first voyage | She had not even left Stockholm's harbour. | Vasa (ship)
1642 | Abel Tasman sights New Zealand | Tasmania is named after him. | Abel Tasman
1673 | Marquette and Jolliet reach the Mississippi | They travelled in two canoes. | Jacques Marquette
1709 | The castaway Alexander Selkirk is rescued | He had lived alone on an island for over four years. | Alexander Selkirk
1722 | Dutch sailors come upon Easter Island | Its own people call it Rapa Nui. | Easter Island
1741 | Vitus Bering's expedition sights Alaska | He was a Dane in the service of Russia. | Vitus Bering
* 1770 | James Cook charts Australia's east coast | His ship, the Endeavour, ran onto the Great Barrier Reef. | James Cook
1773 | James Cook first crosses the Antarctic Circle | Ice turned him back before he saw the continent. | Second voyage of James Cook
1779 | Captain Cook is killed in Hawaii | He was on his third voyage to the Pacific. | James Cook
1785 | A balloon first crosses the English Channel | To stay aloft, its crew threw nearly everything overboard. | Jean-Pierre Blanchard
1786 | Mont Blanc is first climbed | A doctor and a crystal hunter from Chamonix reached the top. | Mont Blanc
1793 | Alexander Mackenzie crosses Canada to the Pacific | He painted the date on a rock. | Alexander Mackenzie (explorer)
1804 | Lewis and Clark set out for the Pacific | Sacagawea, a Shoshone woman, became their interpreter. | Lewis and Clark Expedition
1820 | Bellingshausen sights the ice shelf of Antarctica | He led a Russian expedition of two ships. | Fabian Gottlieb von Bellingshausen
1820 | A whale sinks the whaling ship Essex | The story inspired Moby-Dick. | Essex (whaleship)
* 1831 | Darwin sets sail on the Beagle | The voyage lasted almost five years. | HMS Beagle
1845 | Franklin's ships leave to seek the Northwest Passage | Nobody came back from the Erebus or the Terror. | John Franklin
1853 | Commodore Perry's black ships reach Japan | They forced the country to open its ports. | Matthew C. Perry
1855 | David Livingstone sees the Victoria Falls | Their local name means "the smoke that thunders". | Victoria Falls
1860 | The Pony Express makes its first run | The telegraph put it out of business in eighteen months. | Pony Express
1865 | The Matterhorn is first climbed | Four of the seven climbers fell on the way down. | Matterhorn
1869 | The tea clipper Cutty Sark is launched | She now stands in a dry dock at Greenwich. | Cutty Sark
* 1871 | Stanley finds Doctor Livingstone | They met at Ujiji, on Lake Tanganyika. | Henry Morton Stanley
1872 | The Mary Celeste is found drifting with nobody aboard | Her crew was never seen again. | Mary Celeste
1872 | HMS Challenger sets out to study the deep sea | The voyage founded the science of the oceans. | Challenger expedition
1875 | Matthew Webb swims the English Channel | It took him almost twenty-two hours. | Matthew Webb
1890 | Nellie Bly goes round the world in seventy-two days | She was a reporter, racing Jules Verne's hero. | Nellie Bly
1898 | Joshua Slocum is the first to sail round the world alone | His boat, the Spray, was an old oyster sloop. | Joshua Slocum
1901 | Annie Taylor goes over Niagara Falls in a barrel | She survived, and said that nobody should do it again. | Annie Edson Taylor
1906 | Santos-Dumont flies his aeroplane in Paris | Brazil honours him as the father of aviation. | Alberto Santos-Dumont
1909 | Louis Blériot flies across the English Channel | He won a prize offered by the Daily Mail. | Louis Blériot
* 1911 | Roald Amundsen reaches the South Pole | His dog sledges beat Scott's party by five weeks. | Roald Amundsen
1911 | Hiram Bingham is led to Machu Picchu | Local farmers showed him the way. | Hiram Bingham III
* 1912 | Captain Scott dies on the way back from the South Pole | His last camp was a few miles short of a depot. | Robert Falcon Scott
1915 | Pack ice crushes Shackleton's ship | Everyone who had been aboard the Endurance survived. | Endurance (1912 ship)
1916 | Shackleton sails a lifeboat to South Georgia | He then crossed its mountains to fetch help. | Voyage of the James Caird
1919 | Alcock and Brown fly the Atlantic without stopping | They landed in an Irish bog. | Transatlantic flight of Alcock and Brown
1924 | Mallory and Irvine vanish on Everest | Nobody knows whether they reached the top. | George Mallory
1926 | Gertrude Ederle is the first woman to swim the Channel | She beat the men's record by about two hours. | Gertrude Ederle
1926 | The airship Norge flies over the North Pole | Amundsen and Nobile were aboard. | Norge (airship)
1927 | Charles Lindbergh flies alone from New York to Paris | His plane was the Spirit of St. Louis. | Charles Lindbergh
1928 | Kingsford Smith flies across the Pacific | His plane was the Southern Cross. | Charles Kingsford Smith
1929 | The Graf Zeppelin flies round the world | It took three weeks. | LZ 127 Graf Zeppelin
1930 | Amy Johnson flies alone from England to Australia | She flew a second-hand biplane called Jason. | Amy Johnson
1932 | Amelia Earhart flies the Atlantic alone | She landed in a field in Northern Ireland. | Amelia Earhart
* 1937 | Amelia Earhart vanishes over the Pacific | She was trying to fly round the world. | Amelia Earhart
1947 | The Kon-Tiki raft drifts from Peru to Polynesia | Thor Heyerdahl built it of balsa logs. | Kon-Tiki expedition
1947 | Chuck Yeager breaks the sound barrier | He flew with two broken ribs. | Chuck Yeager
1950 | Annapurna is first climbed | No peak of eight thousand metres had been climbed before. | Annapurna
* 1953 | Hillary and Tenzing climb Everest | The news reached London in time for the coronation. | Edmund Hillary
* 1957 | Sputnik becomes the first artificial satellite | Its beeps began the space race. | Sputnik 1
* 1957 | Laika the dog is sent into orbit | She was a stray from the streets of Moscow. | Laika
1958 | The submarine Nautilus passes under the North Pole | She was the first submarine with nuclear power. | USS Nautilus (SSN-571)
1958 | NASA is founded | It was America's answer to Sputnik. | NASA
1959 | A Soviet probe is the first craft to hit the Moon | It was the first thing made by people to reach another world. | Luna 2
1959 | The far side of the Moon is first photographed | It has few of the dark plains that face the Earth. | Luna 3
1960 | The submersible Trieste dives to the deepest point of the ocean | Two men went down almost eleven kilometres. | Trieste (bathyscaphe) | The Trieste dives to the deepest point of the ocean
* 1961 | Yuri Gagarin orbits the Earth | The first human flight in space lasted under two hours. | Yuri Gagarin
1961 | Alan Shepard is the first American in space | His flight lasted fifteen minutes. | Mercury-Redstone 3
1962 | John Glenn orbits the Earth | He flew again at the age of seventy-seven. | Mercury-Atlas 6
1963 | The first woman flies in space | Valentina Tereshkova had been a textile worker and a parachutist. | Valentina Tereshkova
1965 | Alexei Leonov makes the first spacewalk | His suit swelled so much that he could barely get back in. | Alexei Leonov
1965 | A probe sends back the first close pictures of Mars | They showed craters, and no canals. | Mariner 4
1966 | A Soviet probe makes the first soft landing on the Moon | It proved that a craft would not sink into the dust. | Luna 9
1968 | Astronauts first orbit the Moon, and photograph Earthrise | They were there on Christmas Eve. | Apollo 8
* 1969 | Armstrong and Aldrin walk on the Moon | Michael Collins waited for them in orbit. | Apollo 11
1969 | Robin Knox-Johnston sails round the world alone without stopping | He was the only one to finish the race. | Robin Knox-Johnston
* 1970 | An Apollo crew reports "Houston, we've had a problem" | They used their lunar module as a lifeboat. | Apollo 13
1970 | A probe first lands on Venus and sends back a signal | The surface is hot enough to melt lead. | Venera 7
1971 | The first space station, Salyut, is launched | It stayed in orbit for about six months. | Salyut 1
1971 | Astronauts first drive a car on the Moon | The rover is still there. | Apollo 15
1972 | The last Apollo astronauts leave the Moon | One of them was a geologist. | Apollo 17
1972 | The first probe to Jupiter is launched | It carries a plaque that shows a man and a woman. | Pioneer 10
1973 | Skylab is launched | Parts of it later fell on Western Australia. | Skylab
1975 | American and Soviet spacecraft dock in orbit | The commanders shook hands through the hatch. | Apollo–Soyuz
1975 | India launches its first satellite | It was named after an ancient astronomer. | Aryabhata (satellite)
1976 | The first Viking probe lands on Mars | It tested the soil for life. | Viking 1 | The first Viking lands on Mars
1977 | The first Voyager probe sets off for the outer planets | It carries a golden record of the sounds of Earth. | Voyager 2
1978 | Messner and Habeler climb Everest without bottled oxygen | Many doctors had thought it impossible. | Reinhold Messner
1981 | The Space Shuttle first flies into orbit | Columbia carried a crew of two. | STS-1
1983 | Sally Ride is the first American woman in space | She was a physicist. | Sally Ride
1984 | Bruce McCandless floats in space with no tether | He steered with a jet pack. | Bruce McCandless II
* 1985 | The wreck of the Titanic is found | It lies in two pieces, almost four kilometres down. | Wreck of the Titanic
* 1986 | The shuttle Challenger breaks apart after launch | A teacher was among the seven who died. | Space Shuttle Challenger disaster
1986 | The Mir space station is launched | Its name means both peace and world. | Mir
1986 | A plane flies round the world without refuelling | The flight took nine days. | Rutan Voyager
1989 | Voyager flies past Neptune | No other craft has been there. | Voyager 2
1990 | The Hubble Space Telescope is launched | Astronauts had to correct its faulty mirror. | Hubble Space Telescope
1990 | Voyager photographs the Earth as a pale blue dot | Carl Sagan had asked for the picture. | Pale Blue Dot
1992 | Mae Jemison is the first African American woman in space | She was a doctor and an engineer. | Mae Jemison
1997 | Pathfinder lands the first working rover on Mars | It bounced down inside airbags. | Mars Pathfinder
1997 | The Cassini probe sets off for Saturn | It found jets of water on the moon Enceladus. | Cassini–Huygens
1997 | A car first officially breaks the sound barrier | A fighter pilot drove it across a Nevada desert. | ThrustSSC | A car breaks the sound barrier
1998 | The first part of the International Space Station is launched | The Zarya module went up on a Russian rocket. | International Space Station
1999 | A balloon first flies round the world without stopping | It took about twenty days. | Breitling Orbiter
2003 | Yang Liwei is China's first astronaut | He circled the Earth fourteen times. | Yang Liwei
2003 | The shuttle Columbia is lost on its way home | Foam had damaged its wing at launch. | Space Shuttle Columbia disaster
2004 | The rover Spirit lands on Mars | It was built to last ninety days, and worked for six years. | Spirit (rover)
2004 | SpaceShipOne is the first private craft to take a pilot to space | It was dropped from an aircraft. | SpaceShipOne
2008 | India launches its first probe to the Moon | It found signs of water there. | Chandrayaan-1
2010 | Japan's Hayabusa brings home dust from an asteroid | Its capsule landed in the Australian desert. | Hayabusa
2011 | The Space Shuttle makes its last flight | Atlantis flew it. | STS-135
2012 | The rover Curiosity lands on Mars | A hovering crane lowered it on cables. | Curiosity (rover)
2012 | Felix Baumgartner skydives from the stratosphere | He fell faster than sound. | Felix Baumgartner
2014 | A probe first lands on a comet | Philae bounced twice, and came to rest in shadow. | Philae (spacecraft)
2014 | India's first Mars probe goes into orbit | India succeeded at its first try. | Mars Orbiter Mission
2015 | The probe New Horizons flies past Pluto | It found a vast plain in the shape of a heart. | New Horizons | New Horizons flies past Pluto
2016 | A solar-powered plane finishes its flight round the world | It used no fuel at all. | Solar Impulse
2018 | A sports car is launched into space | It was the test load of the first Falcon Heavy. | Falcon Heavy
2019 | China lands a probe on the far side of the Moon | A relay satellite passed its signals to Earth. | Chang'e 4
2022 | The first Artemis mission flies round the Moon | It carried dummies in place of a crew. | Artemis I
2023 | India lands a probe near the Moon's south pole | It was the fourth country to land there softly. | Chandrayaan-3
`;
